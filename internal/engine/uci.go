package engine

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/engine/child"
)

// UCI is an engine that speaks the Universal Chess Interface.
type UCI struct {
	conn
	// Name and Author are as the engine gives them.
	Name, Author string
	// Declared has the engine's options, in its order.
	Declared []Declaration
	// Keep has the patterns of the lines that a [Reply] is to keep.
	Keep []*regexp.Regexp

	// options are those to set before each game, less any that the engine would refuse.
	options []Option
	game    string
	// buffer is reused from search to search.
	buffer []byte
}

// OpenUCI greets a process. The options are set before each game, Threads first, since
// an engine may use its threads to clear its hash table. See [UCI.Check] for those that are left out.
func OpenUCI(process *child.Process, timeouts Timeouts, options []Option) (*UCI, error) {
	u := &UCI{conn: newConn(process, timeouts), game: "chess"}
	err := u.listen(timeouts.Startup, []string{"uci"}, func(line string) (bool, error) {
		if name, ok := strings.CutPrefix(line, "id name "); ok {
			u.Name = name
		} else if author, ok := strings.CutPrefix(line, "id author "); ok {
			u.Author = author
		} else if declared, ok := parseDeclaration(line); ok {
			u.Declared = append(u.Declared, declared)
		}
		return isCommand(line, "uciok"), nil
	})
	if err != nil {
		return nil, err
	}
	var threads, others []Option
	for _, option := range options {
		switch {
		case u.Check(option) != nil:
		case strings.EqualFold(option.Name, "Threads"):
			threads = append(threads, option)
		default:
			others = append(others, option)
		}
	}
	u.options = slices.Concat(threads, others)
	return u, nil
}

// An OnLine takes a line, and says whether it was the last one wanted.
// UCI allows any white space between words, and the line has one space there.
type OnLine func(line string) (done bool, err error)

// Listen sends commands, and passes the lines that come back to onLine until that is done.
func (u *UCI) Listen(commands []string, onLine OnLine) error {
	return u.listen(u.timeouts.Answer, commands, onLine)
}

// ListenOrRemind is Listen, but sends more commands if onLine is not done within a wait.
func (u *UCI) ListenOrRemind(commands []string, wait time.Duration, more []string, onLine OnLine) error {
	reminder := child.Reminder{Text: asLines(more), Wait: u.timeouts.Answer}
	_, err := u.process.ExchangeOrRemind(wait, asLines(commands), reminder, u.spaced(onLine))
	return err
}

func (u *UCI) listen(limit time.Duration, commands []string, onLine OnLine) error {
	return u.process.Exchange(limit, asLines(commands), u.spaced(onLine))
}

func asLines(commands []string) string { return strings.Join(append(slices.Clip(commands), ""), "\n") }

// spaced gives onLine each line with single spaces between its words.
func (u *UCI) spaced(onLine OnLine) child.OnLine {
	return bounded(func(printed []byte) (bool, error) {
		line := strings.Join(strings.Fields(string(printed)), " ")
		switch line {
		case "registration error":
			u.process.Send("register later\n") // the protocol requires an answer
		case "copyprotection error":
			return true, errors.New("its copy protection has failed, so it would not play properly")
		}
		return onLine(line)
	})
}

// Ready sends commands, and waits until the engine has carried them out.
func (u *UCI) Ready(commands ...string) error {
	return u.listen(u.timeouts.Ping, append(commands, "isready"), isReadyOK)
}

func isReadyOK[T string | []byte](line T) (bool, error) { return isCommand(line, "readyok"), nil }

// isCommand ignores whatever follows a line's first word, as the protocol asks for unknown words.
func isCommand[T string | []byte](line T, command string) bool {
	word, _ := cutWord(line)
	return string(word) == command
}

// variantName returns a game's value of UCI_Variant, or "" if it is not a variant.
func variantName(game string) string {
	if rules, ok := variant.Named(game); ok {
		return rules.UCIName()
	}
	return ""
}

// NewGame implements [Engine].
func (u *UCI) NewGame(game, _ string) error {
	name := variantName(game)
	switch {
	case game == "chess960" && u.declaration("UCI_Chess960") == nil:
		return fmt.Errorf("%w: it has no option UCI_Chess960", ErrUnsupported)
	case name != "" && u.Check(Option{"UCI_Variant", name}) != nil:
		return fmt.Errorf("%w: it has no option UCI_Variant with the value %s", ErrUnsupported, name)
	}
	commands := u.newGameCommands(u.game, game)
	u.game = game
	return u.listen(u.timeouts.NewGame, commands, isReadyOK)
}

// newGameCommands returns the commands that ready an engine for a game, after it has played another.
func (u *UCI) newGameCommands(from, to string) []string {
	options := slices.Clone(u.options)
	if (from == "chess960") != (to == "chess960") {
		options = append(options, Option{"UCI_Chess960", strconv.FormatBool(to == "chess960")})
	}
	if variantName(from) != variantName(to) {
		options = append(options, Option{"UCI_Variant", cmp.Or(variantName(to), "chess")})
	}
	var commands []string
	for _, option := range options {
		if command := u.declaration(option.Name).command(option.Value); command != "" {
			commands = append(commands, command)
		}
	}
	return append(commands, "ucinewgame", "isready")
}

// Search implements [Engine]. The engine first confirms the position with readyok, and whatever it printed before
// that is dropped. If a clock runs, go is sent only then. Otherwise it is sent at once, which saves a round trip.
func (u *UCI) Search(position Position, limits Limits) (Reply, error) {
	request := append(position.appendCommand(u.buffer[:0]), "\nisready\n"...)
	split := len(request)
	request = append(limits.appendCommand(request), '\n')
	if !limits.isTimed() {
		split = len(request)
		u.process.ExpectSearch(false)
	}
	commands := string(request)
	if err := u.process.Exchange(u.timeouts.Ping, commands[:split], bounded(isReadyOK)); err != nil {
		return Reply{}, err
	}
	if limits.isTimed() {
		u.process.ExpectSearch(true)
	}
	s := search{engine: u, reports: request[:0]}
	s.reply.Kept = make([]string, len(u.Keep))
	err := s.run(commands[split:], limits)
	s.reply.reports, u.buffer = string(s.reports), s.reports
	return s.reply, err
}

// A search collects what an engine prints after go.
type search struct {
	engine  *UCI
	reply   Reply
	reports []byte
	moved   bool
}

// stopWait is how long a late engine has to obey stop. One that obeys need not be started again.
const stopWait = 2 * time.Second

// run waits for the move. An engine that overruns the wait is sent isready, which
// tells one that is still thinking from one that has hung.
func (s *search) run(command string, limits Limits) error {
	process, timeouts := s.engine.process, s.engine.timeouts
	var ping child.Reminder
	if limits.Wait > 0 || limits.Patient {
		ping = child.Reminder{Text: "isready\n", Wait: timeouts.Ping}
	}
	onLine := bounded(s.take)
	for {
		pinged, err := process.ExchangeOrRemind(cmp.Or(limits.Wait, timeouts.Answer), command, ping, onLine)
		command = ""
		switch {
		case err != nil:
			return err
		case s.moved && pinged:
			return process.Exchange(timeouts.Ping, "", bounded(isReadyOK))
		case s.moved:
			return nil
		case pinged && limits.Wait > 0:
			elapsed := process.SinceSent()
			if process.Exchange(stopWait, "stop\n", onLine) != nil || !s.moved {
				process.Abort()
			}
			s.reply.Move, s.reply.Elapsed = "", elapsed
			return ErrLate
		}
	}
}

func (s *search) take(line []byte) (done bool, err error) {
	switch word, rest := cutWord(line); string(word) {
	case "bestmove":
		s.reply.Elapsed = s.engine.process.SinceSent()
		move, _ := cutWord(rest)
		s.reply.Move, s.moved = string(move), true
	case "readyok":
		return true, nil
	default:
		s.reply.Printed++
		s.reports = appendReport(s.reports, line)
	}
	for i, pattern := range s.engine.Keep {
		if len(line) <= maxKept && pattern.Match(line) {
			s.reply.Kept[i] = string(line)
		}
	}
	return s.moved, nil
}

// maxKept is the longest line that a reply keeps.
const maxKept = maxReports / 2

// cutWord returns the first word of a text, and what follows it.
func cutWord[T string | []byte](text T) (word, rest T) {
	start := 0
	for start < len(text) && text[start] <= ' ' {
		start++
	}
	end := start
	for end < len(text) && text[end] > ' ' {
		end++
	}
	return text[start:end], text[end:]
}

// Script implements [Engine].
func (u *UCI) Script(position Position, limits Limits) []string {
	search := []string{position.Command(), string(limits.appendCommand(nil))}
	return slices.Concat([]string{"uci"}, u.newGameCommands("chess", u.game), search)
}

// Quit implements [Engine].
func (u *UCI) Quit() { u.quit("quit\n") }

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
			command = append(command, name...)
			command = strconv.AppendInt(command, value, 10)
		}
	}
	white, black := l.Clocks[0], l.Clocks[1]
	if own := l.Clocks[l.Turn]; own.Left > 0 {
		add(" wtime ", milliseconds(white.Left), white.Left > 0)
		add(" btime ", milliseconds(black.Left), black.Left > 0)
		add(" winc ", white.Increment.Milliseconds(), white.Increment > 0)
		add(" binc ", black.Increment.Milliseconds(), black.Increment > 0)
		add(" movestogo ", int64(own.MovesToGo), own.MovesToGo > 0)
	}
	add(" movetime ", milliseconds(l.MoveTime), l.MoveTime > 0)
	add(" depth ", int64(l.Depth), l.Depth > 0)
	add(" nodes ", int64(l.Nodes), l.Nodes > 0)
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

// ShredderFEN rewrites a FEN of Chess960 to name each castling rook by its file, since not
// every engine reads KQkq there. An empty FEN stands for the usual start.
func ShredderFEN(fen string) string {
	position, _, err := chess.Chess960.ParseFEN(fen)
	if err != nil {
		position = chess.Start()
	}
	return position.ShredderFEN()
}
