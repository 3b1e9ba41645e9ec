package engine

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/referee/referee/internal/corpus"
	"github.com/referee/referee/internal/engine/child"
)

// scripted starts an engine that answers by the branches of a shell's case. It records what the engine is sent.
func scripted(t *testing.T, branches string, options ...Option) (u *UCI, dir string, sent *strings.Builder) {
	t.Helper()
	dir, sent = t.TempDir(), &strings.Builder{}
	script := "while read -r command rest; do case $command in " + branches + " esac; done"
	process, err := child.Program{
		Command: []string{corpus.Program(t, "sh"), "-c", script},
		Dir:     dir,
		Sent:    func(text string) { sent.WriteString(text) },
	}.Start(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { process.Stop() })
	if u, err = OpenUCI(process, TimeoutsOf(time.Minute), options); err != nil {
		t.Fatal(err)
	}
	return u, dir, sent
}

func TestAWholeTalkInUCI(t *testing.T) {
	u, dir, sent := scripted(t, `
		uci) printf 'A banner\n id \t name  Two  Words\roption  name Clear  Hash type button\r\n'
			echo 'option name Style type combo default Solid var Solid var Very Risky'
			echo 'option name Threads type spin default 1 min 1 max 2'
			printf 'uciok joho\nregistration  error\n' ;;
		isready) echo ' readyok joho' ;;
		go) echo 'info joho score cp 13  depth 2 pv e7e5 refutation d7d5 e4d5 string score cp 9'
			echo 'bestmove  e7e5 ponder g1f3' ;;
		quit) echo Goodbye; sleep 0.05; : > saved; exit ;;`,
		Option{"clear hash", "true"}, Option{"style", "Very Risky"}, Option{"Threads", "2"}, Option{"Threads", "3"})
	if err := u.NewGame("chess", ""); err != nil {
		t.Fatal(err)
	}
	clocks := [2]Clock{{Left: time.Minute}, {Left: time.Hour, Increment: time.Second, MovesToGo: 7}}
	reply, err := u.Search(Position{Play: "e2e4"}, Limits{Clocks: clocks, Turn: 1})
	final := reply.Final()
	if err != nil || u.Name != "Two Words" || reply.Move != "e7e5" || final.Score.Value != 13 || len(final.PV) != 1 {
		t.Errorf("%q plays %q with %+v: %v", u.Name, reply.Move, final, err)
	}
	u.Quit()
	const want = `uci
setoption name Threads value 2
setoption name Clear Hash
setoption name Style value Very Risky
ucinewgame
isready
register later
position startpos moves e2e4
isready
go wtime 60000 btime 3600000 binc 1000 movestogo 7
quit
`
	if sent.String() != want {
		t.Errorf("the engine is sent\n%s", sent)
	}
	if _, err := os.Stat(filepath.Join(dir, "saved")); err != nil {
		t.Errorf("an engine that says goodbye is not waited for: %v", err)
	}
}

func TestAnEngineWhoseCopyProtectionFailsIsNotUsed(t *testing.T) {
	u, _, _ := scripted(t, `uci) echo uciok; echo copyprotection error ;; isready) echo readyok ;;`)
	if err := u.NewGame("chess", ""); err == nil || !strings.Contains(err.Error(), "copy protection") {
		t.Errorf("got %v", err)
	}
}
