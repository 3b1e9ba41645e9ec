package args

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/referee/referee/internal/engine/arbiter"
)

const engines = "-engine cmd=one -engine cmd=one "

func TestTimeControls(t *testing.T) {
	for written, want := range map[string]arbiter.TimeControl{
		"tc=40/60":             {Moves: 40, Base: time.Minute},
		"tc=10+0.1":            {Base: 10 * time.Second, Increment: 100 * time.Millisecond},
		"tc=1:30+1":            {Base: 90 * time.Second, Increment: time.Second},
		"tc=inf/2s":            {Base: 2 * time.Second},
		"tc=inf":               {},
		"st=0.5 timemargin=20": {PerMove: 500 * time.Millisecond, Margin: 20 * time.Millisecond},
	} {
		line, err := Parse(strings.Fields(engines+"-each "+written), 1)
		if err != nil || line.Players[1].Time != want {
			t.Errorf("%s: got %+v, %v", written, line, err)
		}
	}
}

func TestBothToolsSpellings(t *testing.T) {
	line, err := Parse([]string{"-engine", "cmd=one", `args=--net "a b.nnue"`, "arg=-q", "option.Move Overhead=5", "-engine", "cmd=one",
		"-each", "proto=uci", "plies=4", "-pgnout", "out.pgn", "min", "fi", "-sprt", "elo0=-1.75", "elo1=0.25", "-tournament", "round-robin", "--force-concurrency"}, 1)
	if err != nil {
		t.Fatal(err)
	}
	first := line.Players[0]
	if !slices.Equal(first.Command, []string{"one", "--net", "a b.nnue", "-q"}) || first.Options[0].Name != "Move Overhead" || first.Depth != 4 ||
		line.Players[1].Name != "one-2" || line.Output.Games.Path != "out.pgn" || !line.Output.Minimal || line.Method.SPRT.Elo0 != -1.75 {
		t.Errorf("got %+v", line)
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for flags, want := range map[string]string{
		"-tb /syzygy":                       "-tb is not supported",
		"-each ponder":                      "ponder is not supported",
		"-each proto=xboard":                `"xboard" is not supported`,
		"-tournament knockout":              `"knockout" is not supported`,
		"-variant shatranj":                 `"shatranj" is not supported`,
		"-openings file=b.pgn policy=round": "policy is not supported",
		"-pgnout file=g.pgn notation=fan":   `"fan" is not supported`,
		"-tbpieces 5":                       "-tbpieces is not supported",
		"-pgnout match_line=(":              "missing closing",
		"-seeds 2":                          "for -tournament gauntlet",
		"-log level=info":                   "needs file=",
		"-ping-ms 0":                        "above 0",
		"-use-affinity 99999":               "-use-affinity: ",
		"-variant atomic -each book=b.bin":  "for standard chess",
		"-config file=args.go":              "not the configuration of a match",
		"-openings file=args.go -pgnout ./args.go append=false": "is read by the match",
		"-each tc=fast":                  "not a time control",
		"-each tc=0":                     "not a time control",
		"-each tc=1 st=1":                "not both",
		"-each name=X":                   "two engines have the name",
		"-rounds -1":                     "not a whole number",
		"-rounds":                        "takes one value",
		"-recover yes":                   "takes no value",
		"-sprt elo0=5 elo1=0":            "less than elo1",
		"-sprt elo1=nan":                 "not a number",
		"-sprt elo1=5 -engine cmd=three": "exactly two",
		"-variant renju -resign score=5": "need scores",
	} {
		if _, err := Parse(strings.Fields(engines+"-each nodes=1 "+flags), 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", flags, err, want)
		}
	}
}

func TestQuick(t *testing.T) {
	line, err := Parse(strings.Fields("-quick cmd=one cmd=one book=b.epd -rounds 3"), 1)
	if err != nil {
		t.Fatal(err)
	}
	second := line.Players[1]
	if second.Name != "one2" || second.Time.String() != "10+0.1" || !line.Book.Random || !line.Recover || line.Schedule.Rounds != 3 {
		t.Errorf("got %+v", line)
	}
}
