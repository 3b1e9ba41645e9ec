package args

import (
	"fmt"
	"regexp"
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
	words := []string{"-engine", "cmd=one", `args=--net "a b.nnue"`, "arg=-q", "option.Move Overhead=5"}
	const rest = `-engine cmd=one -each proto=uci plies=4 -pgnout out.pgn min fi -sprt elo0=-1.75 elo1=0.25
		-tournament round-robin --force-concurrency`
	line, err := Parse(append(words, strings.Fields(rest)...), 1)
	if err != nil {
		t.Fatal(err)
	}
	first := line.Players[0]
	if !slices.Equal(first.Command, []string{"one", "--net", "a b.nnue", "-q"}) ||
		first.Options[0].Name != "Move Overhead" || first.Depth != 4 || line.Players[1].Name != "one-2" ||
		line.Output.Games.Path != "out.pgn" || !line.Output.Minimal || line.Method.SPRT.Elo0 != -1.75 {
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
		_, err := Parse(strings.Fields(engines+"-each nodes=1 "+flags), 1)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", flags, err, want)
		}
	}
}

// everyFlag has each flag and setting of fastchess's manual that is taken, and those that cutechess-cli adds.
const everyFlag = `-engine cmd=one name=A args=-q tc=40/1:30+1 timemargin=5 nodes=9 restart=on plies=3 proto=uci dir=.
	-engine cmd=two st=1 depth=2 stderr=err.txt book=b.bin bookdepth=4 -each option.Hash=1 -debug
	-concurrency 2 -force-concurrency -rounds 3 -games 2 -repeat -tournament gauntlet -seeds 1 -variant standard
	-sprt elo0=1 elo1=2 alpha=0.1 beta=0.1 model=logistic -noswap -reverse -wait 1 -maxmoves 9
	-draw movenumber=1 movecount=2 score=3 -resign movecount=4 score=5 twosided=true
	-openings file=b.epd format=epd order=random plies=2 start=3 -srand 4 -output format=cutechess
	-pgnout file=g.pgn notation=lan append=false nodes=true seldepth=true nps=true hashfull=true tbhits=true pv=true
	timeleft=true latency=true min=true match_line=x -epdout file=g.epd append=false -event E -site S
	-ratinginterval 1 -scoreinterval 2 -report penta=false -recover -autosaveinterval 0 -crc32 pgn=true
	-check-mate-pvs -show-latency -testEnv -strict -startup-ms 1 -ucinewgame-ms 2 -ping-ms 3
	-log file=m.log level=trace append=false compress=true realtime=false engine=true`

// Leaving out any one setting must change what the line asks for, unless it only asks for what is done anyway.
func TestNoSettingIsIgnored(t *testing.T) {
	doneAnyway := []string{"proto=uci", "format=epd", "-force-concurrency", "-repeat"}
	meaning := func(words []string) string {
		line, err := Parse(words, 1)
		if err != nil {
			return err.Error()
		}
		test := line.Method.SPRT
		line.Method.SPRT, line.Output.Lines = nil, make([]*regexp.Regexp, len(line.Output.Lines)) // no addresses
		return fmt.Sprintf("%+v %+v %+v %+v %s", line.Config, line.Options, line.Log, test, line.Players[0].Time.Margin)
	}
	words := strings.Fields(everyFlag)
	whole := meaning(words)
	if !strings.HasPrefix(whole, "{Game:chess") {
		t.Fatal(whole)
	}
	for i, word := range words {
		if same := meaning(slices.Concat(words[:i], words[i+1:])) == whole; same != slices.Contains(doneAnyway, word) {
			t.Errorf("without %s the line means the same: %t", word, same)
		}
	}
}

func TestQuick(t *testing.T) {
	line, err := Parse(strings.Fields("-quick cmd=one cmd=one book=b.epd -rounds 3"), 1)
	if err != nil {
		t.Fatal(err)
	}
	second := line.Players[1]
	if second.Name != "one2" || second.Time.String() != "10+0.1" ||
		!line.Book.Random || !line.Recover || line.Schedule.Rounds != 3 {
		t.Errorf("got %+v", line)
	}
}
