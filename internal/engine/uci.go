package engine

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/engine/child"
)

// UCI is an engine that speaks the Universal Chess Interface.
type UCI struct {
	conn
	// declared has the words that follow "type" in each option's line, by the option's name in lower case.
	declared map[string][]string
	options  []Option
	game     string
	// buffer is used by each search in turn.
	buffer []byte
}

// variantNames has the values of UCI_Variant.
var variantNames = map[string]string{
	"crazyhouse": "crazyhouse", "atomic": "atomic", "antichess": "antichess", "horde": "horde",
	"racing-kings": "racingkings", "three-check": "3check", "king-of-the-hill": "kingofthehill",
}

// OpenUCI greets a process and sets its options. The time-out is for each answer.
func OpenUCI(process *child.Process, timeout time.Duration, options []Option) (*UCI, error) {
	u := &UCI{conn: conn{process, timeout}, declared: map[string][]string{}, options: options, game: "chess"}
	err := u.Listen([]string{"uci"}, func(line string) (bool, error) {
		if option, ok := strings.CutPrefix(line, "option name "); ok {
			name, kind, _ := strings.Cut(option, " type ")
			u.declared[strings.ToLower(strings.TrimSpace(name))] = strings.Fields(kind)
		}
		return line == "uciok", nil
	})
	if err != nil {
		return nil, err
	}
	return u, u.Ready(u.settings(options)...)
}

// Has reports whether the engine declares an option. One that it does not declare is not sent.
func (u *UCI) Has(option string) bool { return u.declared[strings.ToLower(option)] != nil }

func (u *UCI) settings(options []Option) (commands []string) {
	for _, option := range options {
		switch button := slices.Equal(u.declared[strings.ToLower(option.Name)], []string{"button"}); {
		case button && option.Value != "false":
			commands = append(commands, "setoption name "+option.Name)
		case !button && u.Has(option.Name):
			commands = append(commands, "setoption name "+option.Name+" value "+option.Value)
		}
	}
	return commands
}

// Listen sends commands, and passes the lines that come back to onLine until that is done.
func (u *UCI) Listen(commands []string, onLine func(line string) (done bool, err error)) error {
	return u.exchange(u.timeout, strings.Join(commands, "\n")+"\n", func(line []byte) (bool, error) { return onLine(string(line)) })
}

// Ready sends commands, and waits until the engine has carried them out.
func (u *UCI) Ready(commands ...string) error {
	return u.Listen(append(commands, "isready"), func(line string) (bool, error) { return line == "readyok", nil })
}

// NewGame implements [Engine].
func (u *UCI) NewGame(game, _ string) error {
	variant := variantNames[game]
	switch {
	case game == "chess960" && !u.Has("UCI_Chess960"):
		return fmt.Errorf("%w: it has no option UCI_Chess960", ErrUnsupported)
	case variant != "" && !slices.Contains(u.declared["uci_variant"], variant):
		return fmt.Errorf("%w: it has no option UCI_Variant with the value %s", ErrUnsupported, variant)
	}
	commands := u.changeGame(u.game, game)
	u.game = game
	return u.Ready(append(commands, "ucinewgame")...)
}

// changeGame returns the commands that take an engine from one game to another.
func (u *UCI) changeGame(from, to string) []string {
	var options []Option
	if (from == "chess960") != (to == "chess960") {
		options = append(options, Option{"UCI_Chess960", strconv.FormatBool(to == "chess960")})
	}
	if variantNames[from] != variantNames[to] {
		options = append(options, Option{"UCI_Variant", cmp.Or(variantNames[to], "chess")})
	}
	return u.settings(options)
}

// Search implements [Engine]. With a time limit, the position is set up before the time starts.
func (u *UCI) Search(position Position, limits Limits) (reply Reply, err error) {
	request := u.buffer[:0]
	if limits.MoveTime == 0 && limits.Clocks[limits.Turn].Left == 0 {
		request = append(position.appendCommand(request), '\n')
	} else if err := u.Ready(position.Command()); err != nil {
		return reply, err
	}
	request = append(limits.appendCommand(request), '\n')
	commands, reports := string(request), request[:0]
	started := time.Now()
	err = u.exchange(cmp.Or(limits.Wait, u.timeout), commands, func(line []byte) (bool, error) {
		rest, isMove := bytes.CutPrefix(line, []byte("bestmove"))
		if !isMove {
			reports = appendReport(reports, line)
			return false, nil
		}
		reply.Elapsed = time.Since(started)
		for word := range bytes.FieldsSeq(rest) {
			reply.Move = string(word)
			break
		}
		return true, nil
	})
	reply.reports, u.buffer = string(reports), reports
	return reply, err
}

// Script implements [Engine].
func (u *UCI) Script(position Position, limits Limits) []string {
	return slices.Concat([]string{"uci"}, u.settings(u.options), u.changeGame("chess", u.game), []string{position.Command(), string(limits.appendCommand(nil))})
}

// Quit implements [Engine].
func (u *UCI) Quit() { u.process.HangUp("quit\n") }

// Command returns UCI's command for the position.
func (p Position) Command() string { return string(p.appendCommand(nil)) }

func (p Position) appendCommand(command []byte) []byte {
	if p.From == "" {
		command = append(command, "position startpos"...)
	} else {
		command = append(append(command, "position fen "...), p.From...)
	}
	if p.Play == "" {
		return command
	}
	return append(append(command, " moves "...), p.Play...)
}

func (l Limits) appendCommand(command []byte) []byte {
	command = append(command, "go"...)
	add := func(name string, value int64, applies bool) {
		if applies {
			command = strconv.AppendInt(append(command, " "+name+" "...), value, 10)
		}
	}
	white, black := l.Clocks[0], l.Clocks[1]
	if own := l.Clocks[l.Turn]; own.Left > 0 {
		add("wtime", milliseconds(white.Left), white.Left > 0)
		add("btime", milliseconds(black.Left), black.Left > 0)
		add("winc", white.Increment.Milliseconds(), white.Increment > 0)
		add("binc", black.Increment.Milliseconds(), black.Increment > 0)
		add("movestogo", int64(own.MovesToGo), own.MovesToGo > 0)
	}
	add("movetime", milliseconds(l.MoveTime), l.MoveTime > 0)
	add("depth", int64(l.Depth), l.Depth > 0)
	add("nodes", int64(l.Nodes), l.Nodes > 0)
	if l.Only != nil {
		command = append(command, " searchmoves "+strings.Join(l.Only, " ")...)
	}
	return command
}

// IsUCI reports whether a text has the form of a move: e2e4, e7e8q, or a drop such as N@f3.
func IsUCI(move string) bool {
	isSquare := func(name string) bool { return 'a' <= name[0] && name[0] <= 'h' && '1' <= name[1] && name[1] <= '8' }
	switch len(move) {
	case 4:
		return (isSquare(move) || move[1] == '@') && isSquare(move[2:])
	case 5:
		return isSquare(move) && isSquare(move[2:]) && 'a' <= move[4] && move[4] <= 'z'
	}
	return false
}

// ShredderFEN names each castling rook of a valid FEN of Chess960 by its file. Not every engine reads KQkq there.
func ShredderFEN(fen string) string {
	position, _, err := chess.Chess960.ParseFEN(fen)
	if err != nil {
		position = chess.Start() // which is what no FEN means
	}
	return position.ShredderFEN()
}
