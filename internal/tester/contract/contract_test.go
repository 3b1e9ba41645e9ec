package contract_test

import (
	"bufio"
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/referee/referee/internal/tester/contract"
)

func TestAnswers(t *testing.T) {
	const quiet = `"check":false,"checkmate":false,"stalemate":false,"insufficient":false`
	for _, row := range []struct{ contract, typed, want string }{
		{"tennis-game", "AABBAB", "deuce"},
		{"tennis-game", "", "0-0"},
		{"tennis-game", " A", "invalid point  "},
		{"tennis-game", "Aé", "invalid point é"},
		{"tennis-game", `"A"`, `invalid point "`},
		{"tictactoe", "XXX/OOX/OXO", "X"},
		{"tictactoe", `["O..","O..","O.."]`, "O"},
		{"uci-move", `{"board":{"e7":"P"},"uci":"e7e8Q"}`, "bad promotion"},
		{"uci-move", `{"board":{},"uci":""}`, "syntax"},
		{"chess-moves", `{"fen":"7k/8/8/8/8/8/8/K7 w - - 0 1","moves":["a1a2"]}`, `["h8g7","h8g8","h8h7"]`},
		{"chess-moves", `{"moves":["f2f3","e7e5","g2g4","d8h4"]}`, `[]`},
		{"chess-status", `{"moves":["g1f3","g8f6","f3g1","f6g8","g1f3","g8f6","f3g1","f6g8"]}`, `{` + quiet + `,"threefold":true,"fifty":false}`},
		{"chess-status", `{"fen":"7k/8/8/8/8/8/8/KR6 w - - 99 80","moves":["b1b2"]}`, `{` + quiet + `,"threefold":false,"fifty":true}`},
		{"tennis-match", `{"rules":"SET3-S:6/TB7","play":"AAAAB"}`, `{"score":"1-0 0-15","server":"B","winner":null}`},
		{"tennis-match", `{"rules":"SET1-S:TB7","play":"BBBBBBB?"}`, `{"score":"[0-7]","server":null,"winner":"B"}`},
		{"chess-san", `{"fen":"7k/8/8/8/8/8/8/K7 w - - 0 1"}`, `{"a1a2":"Ka2","a1b1":"Kb1","a1b2":"Kb2"}`},
		{"chess-fen", `{"moves":["e2e4"]}`, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"},
		{"chess-fen", `{"game":"chess960","fen":"7k/8/8/8/8/8/8/RK6 w Q - 0 1","moves":["b1a1"]}`, "7k/8/8/8/8/8/8/2KR4 b - - 1 1"},
		{"chess-try", `{"fen":"4k3/8/8/8/8/8/8/4K2R w K - 0 1","try":"e1g1"}`, "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"},
		{"chess-try", `{"fen":"4kr2/8/8/8/8/8/8/4K2R w K - 0 1","try":"e1g1"}`, "illegal"},
		{"chess-try", `{"fen":"7k/P7/8/8/8/8/8/K7 w - - 0 1","try":"a7a8"}`, "illegal"},
		{"chess-try", `{"fen":"7k/P7/8/8/8/8/8/K7 w - - 0 1","try":"a7a8k"}`, "illegal"},
		{"chess-try", `{"game":"crazyhouse","fen":"7k/8/8/8/8/8/8/K7[P] w - - 0 1","try":"P@c8"}`, "illegal"},
		{"chess-read-san", `{"fen":"7k/8/8/8/8/8/8/KN3N2 w - - 0 1","san":"Nd2"}`, "illegal"},
		{"chess-read-san", `{"fen":"7k/8/8/8/8/8/8/KN1r1N2 w - - 0 1","san":"Nd2"}`, "f1d2"},
		{"chess-read-san", `{"moves":["e2e4","d7d5"],"san":"d5"}`, "illegal"},
		{"chess-undo", `{"fen":"r3k3/8/8/8/8/8/8/R3K3 w Qq - 7 9","moves":["a1a8"],"undo":1}`,
			"r3k3/8/8/8/8/8/8/R3K3 w Qq - 7 9"},
		{"racket-match", `{"game":"tennis","play":"AAAA"}`, `{"score":"1-0 0-0","server":"B","winner":null,"change_ends":true}`},
		{"racket-match", `{"game":"pickleball","play":"AB"}`, `{"score":"1-0","server":"B","winner":null,"change_ends":false}`},
		{"grid-game", `{"game":"connect4","rules":null,"play":"1212121"}`, "X"},
		{"grid-game", `{"game":"connect4","play":"12121212"}`, "illegal"},
		{"grid-game", `{"game":"mnk","rules":"2x1k2","play":"a1 b1"}`, "draw"},
		{"grid-game", `{"game":"renju","play":"g8 a1 i8 a3 h7 a5 h9 a7 h8"}`, "O"},
	} {
		c, err := contract.Named(row.contract)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := c.Answer(c.Typed(row.typed)); err != nil || contract.Plain(got) != row.want {
			t.Errorf("%s %s = %s, %v; want %s", row.contract, row.typed, got, err, row.want)
		}
	}
}

func TestInputsOutsideTheContracts(t *testing.T) {
	for _, row := range []struct{ contract, input, want string }{
		{"tennis-game", `null`, "there is none"},
		{"tennis-game", `7`, "a JSON number out of place"},
		{"tictactoe", `["XXX","OOO","..."]`, "both"},
		{"tictactoe", `["xxx","...","..."]`, `"x" in row 1`},
		{"uci-move", `{"uci":"e2e4"}`, `no "board"`},
		{"uci-move", `{"board":[],"uci":"e2e4"}`, `array out of place in "board"`},
		{"chess-moves", `{"move":["e2e4"]}`, `unknown key "move"`},
		{"chess-moves", `{"moves":["e2e4","e2e4"]}`, "move 2: "},
		{"chess-status", `{"fen":"8/8 w"}`, "fen: "},
		{"chess-status", `{"fen":`, "not JSON"},
		{"chess-try", `{"try":"Nf3"}`, "not a move in UCI"},
		{"chess-try", `{"moves":[]}`, `no "try"`},
		{"chess-read-san", `{"san":"castles"}`, "san: "},
		{"chess-undo", `{"moves":["e2e4"],"undo":2}`, "not from 0 to 1"},
		{"chess-undo", `{"moves":["e2e5"],"undo":1}`, "move 1: "},
		{"tennis-match", `{"play":"AA?"}`, "character"},
		{"tennis-match", `{"rules":"T20"}`, "rules: "},
		{"grid-game", `{"game":"go"}`, `"go"`},
	} {
		got, err := contract.Own()[row.contract](json.RawMessage(row.input))
		if err == nil || !strings.Contains(err.Error(), row.want) {
			t.Errorf("%s %s = %s, %v; want an error with %q", row.contract, row.input, got, err, row.want)
		}
	}
}

func TestProtocolSurvivesBadLines(t *testing.T) {
	const good = `{"id":"é","contract":"tennis-game","input":"A<"}`
	exchanges := []struct{ request, reply string }{
		{"\ufeff" + good + "\r", `{"id":"é","answer":"invalid point <"}`},
		{"\n" + `{"id":12345678901234567890,"contract":"go","input":1}`, `{"id":12345678901234567890,"unsupported":true}`},
		{`{"id":3,`, `{"id":null,"error":"line 4: `},
		{`{"id":4,"contract":5}`, `{"id":4,"error":"line 5: `},
		{`{"id":5}`, `{"id":5,"error":"the request names no`},
		{`{"id":6,"contract":"tennis-game"}`, `{"id":6,"error":"the input of tennis-game`},
		{strings.Repeat("[", 3*contract.MaxLine), `{"id":null,"error":"line 8: the line is longer than the limit of 1 MiB"}`},
		{strings.Repeat("[", contract.MaxLine), `{"id":null,"error":"line 9: a request is`},
		{good, `{"id":"é","answer":`},
	}
	in, requests := io.Pipe()
	replies, out := io.Pipe()
	go func() { out.CloseWithError(contract.Own().Serve(in, out)) }()
	reader := bufio.NewReader(replies)
	for _, exchange := range exchanges { // in step, so that a reply held back would block
		sent := make(chan struct{})
		go func() { io.WriteString(requests, exchange.request+"\n"); close(sent) }() //nolint:errcheck // the reply is checked
		if got, err := reader.ReadString('\n'); err != nil || !strings.HasPrefix(got, exchange.reply) {
			t.Fatalf("%.60s got %s, %v; want %s", exchange.request, got, err, exchange.reply)
		}
		<-sent
	}
	requests.Close()
	if rest, err := io.ReadAll(reader); err != nil || len(rest) > 0 {
		t.Errorf("after the last request: %q, %v", rest, err)
	}
}

func TestProtocolReadsUTF16WithNoLastNewline(t *testing.T) {
	wide := []byte("\xff\xfe")
	for _, b := range []byte(`{"id":1,"contract":"tennis-game","input":"AB"}`) {
		wide = append(wide, b, 0)
	}
	var out strings.Builder
	if err := contract.Own().Serve(strings.NewReader(string(wide)), &out); err != nil || out.String() != `{"id":1,"answer":"15-15"}`+"\n" {
		t.Errorf("got %q, %v", out.String(), err)
	}
}
