package conform_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

const childFlag = "-as-child"

// child returns the command that runs this test binary as one of the children below.
func child(name string, args ...string) []string {
	return append([]string{os.Args[0], childFlag, name}, args...)
}

func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == childFlag {
		children[os.Args[2]](os.Args[3:])
		return
	}
	// Under the race detector, each child would otherwise take a second to exit.
	if err := os.Setenv("GORACE", "atexit_sleep_ms=0"); err != nil {
		panic(err)
	}
	m.Run()
}

func serve(implementation contract.Implementation) {
	if err := implementation.Serve(os.Stdin, os.Stdout); err != nil {
		panic(err)
	}
}

// tennisBut answers tennis-game rightly, unless odd returns an answer or does not return.
func tennisBut(odd func(points string) string) {
	serve(contract.Implementation{"tennis-game": contract.TennisGame.Implement(func(points string) (string, error) {
		if answer := odd(points); answer != "" {
			return answer, nil
		}
		return contract.TennisGame.Rules(points)
	})})
}

// atDeuce misbehaves on long games alone, after some requests have been answered.
func atDeuce(misbehave func()) func([]string) {
	return func([]string) {
		tennisBut(func(points string) string {
			if answer, _ := contract.TennisGame.Rules(points); answer == "deuce" {
				fmt.Fprintln(os.Stderr, "thinking about \x1b[31m"+points)
				misbehave()
			}
			return ""
		})
	}
}

func flood(text string) func() {
	return func() {
		for {
			fmt.Print(text)
		}
	}
}

func hang() { time.Sleep(time.Hour) }

var children = map[string]func(args []string){
	"right": func([]string) { serve(contract.Own()) },
	"case": func(args []string) {
		c, _ := catalogue.Named(args[0])
		serve(c.Implementation(catalogue.Role(args[1])))
	},
	"nothing": func([]string) { serve(nil) },
	"noisy":   atDeuce(func() { fmt.Fprint(os.Stderr, strings.Repeat("noise\n", 20_000)) }),

	"crash": atDeuce(func() { os.Exit(3) }),
	"long trace": atDeuce(func() {
		fmt.Fprint(os.Stderr, "panic: index out of range [8]\n\n"+strings.Repeat("main.search()\n\tmain.go:7\n", 3000))
		os.Exit(2)
	}),
	"hang":         atDeuce(hang),
	"debug line":   atDeuce(func() { fmt.Println("debug") }),
	"endless line": atDeuce(flood(strings.Repeat("x", 4096))),
	"blank lines":  atDeuce(flood("\n")),
	"wrong id":     atDeuce(func() { fmt.Println(`{"id":0,"answer":"deuce"}`) }),
	"silent":       func([]string) { hang() },
	"dead":         func([]string) { fmt.Fprintln(os.Stderr, "no such module") },
	"echo": func([]string) {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			fmt.Println(lines.Text())
		}
	},
	"last word": func([]string) { serve(contract.Own()); fmt.Println("bye") },
	"last gasp": func([]string) { serve(contract.Own()); os.Exit(4) },
	"parent": func(args []string) {
		command := exec.Command(os.Args[0], childFlag, "silent")
		command.Stdout, command.Stderr = os.Stdout, os.Stderr
		if command.Start() != nil || os.WriteFile(args[0], []byte(strconv.Itoa(command.Process.Pid)), 0o600) != nil {
			os.Exit(1)
		}
		serve(contract.Own())
	},

	"stateful": func([]string) {
		asked := 0
		tennisBut(func(string) string { asked++; return map[bool]string{true: "deuce"}[asked == 3] })
	},
	"no advantage B": func([]string) {
		tennisBut(func(points string) string {
			answer, _ := contract.TennisGame.Rules(points)
			return strings.Replace(answer, "advantage B", "deuce", 1)
		})
	},
	"always a draw": func([]string) {
		serve(contract.Implementation{"tictactoe": func(json.RawMessage) (json.RawMessage, error) { return contract.JSON("draw"), nil }})
	},
	"no en passant": func([]string) {
		legal := func(b *plain.Board, m plain.Move) bool { return !m.EnPassant && plain.Legal(b, m) }
		serve(plain.ImplementationOf(plain.Chess{Legal: legal}))
	},
	"two bugs": func([]string) {
		serve(plain.ImplementationOf(plain.Chess{
			MayCastle: func(b *plain.Board, c plain.Castling) bool {
				return !b.Attacked(c.King) && !b.Emptied(c.Rook).Attacked(c.Target)
			},
			ReadEnPassant: func(string) plain.Square { return plain.NoSquare },
		}))
	},
	"check alone": func([]string) {
		serve(contract.Implementation{"chess-status": func(input json.RawMessage) (json.RawMessage, error) {
			line, _ := contract.ChessStatus.Decode(input)
			status, err := contract.ChessStatus.Rules(line)
			return contract.JSON(map[string]bool{"check": status.Check}), err
		}})
	},
	"engine": beEngine,
	"brain":  beBrain,
}
