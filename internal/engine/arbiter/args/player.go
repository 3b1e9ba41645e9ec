package args

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/arbiter"
	"github.com/referee/referee/internal/lazy"
)

// defaultTimeout is for each answer that no clock governs.
const defaultTimeout = time.Minute

// parsePlayer reads the words of -engine and then those of -each. The name may be left empty.
// The timeouts are those that the match's own flags set, and are otherwise 0.
func parsePlayer(words []string, protocol string, timeouts engine.Timeouts) (arbiter.Player, error) {
	p := arbiter.Player{BookDepth: maxCount}
	var timeout time.Duration
	var command, control string
	var arguments []string
	read := settings(map[string]value{
		"cmd":  text(&command),
		"dir":  text(&p.Dir),
		"name": text(&p.Name),
		"arg":  each(&arguments),
		"args": func(line string) error {
			arguments = append(arguments, split(line)...)
			return nil
		},
		"proto":       only(protocol),
		"tc":          text(&control),
		"st":          duration(&p.Time.PerMove, time.Second),
		"timemargin":  duration(&p.Time.Margin, time.Millisecond),
		"timeout":     positive(&timeout, time.Second),
		"stderr":      text(&p.Stderr),
		"book":        text(&p.Book),
		"bookdepth":   count(&p.BookDepth, 1, maxCount),
		"nodes":       count(&p.Nodes, 1, math.MaxInt),
		"depth":       count(&p.Depth, 1, maxCount),
		"plies":       count(&p.Depth, 1, maxCount),
		"restart":     choice(&p.Restart, map[string]bool{"on": true, "off": false, "auto": false}),
		"option.NAME": nil, // read below, and here only to be listed
	})
	for _, word := range words {
		if option, ok := strings.CutPrefix(word, "option."); ok {
			name, given, _ := strings.Cut(option, "=")
			p.Options = append(p.Options, engine.Option{Name: name, Value: given})
		} else if err := read([]string{word}); err != nil {
			return p, err
		}
	}
	if err := parseTimeControl(control, &p.Time); err != nil {
		return p, err
	}
	switch {
	case command == "":
		return p, errors.New("it needs cmd=PROGRAM")
	case p.Time.PerMove > 0 && p.Time.Base+p.Time.Increment > 0:
		return p, errors.New("it can have tc or st, but not both")
	case control == "" && p.Time.PerMove == 0 && p.Nodes == 0 && p.Depth == 0:
		return p, errors.New("it needs a limit: tc, st, nodes or depth")
	}
	p.Patient = timeout == 0
	timeout = cmp.Or(timeout, defaultTimeout)
	p.Timeouts = engine.Timeouts{
		Startup: cmp.Or(timeouts.Startup, timeout),
		NewGame: cmp.Or(timeouts.NewGame, timeout),
		Ping:    cmp.Or(timeouts.Ping, timeout),
		Answer:  timeout,
	}
	p.Command = slices.Concat(find(p.Dir, command), arguments)
	return p, nil
}

var timeControl = lazy.Regexp(`^(?:(\d+)/|inf/|infinite/)?(?:(\d+):)?([\d.]+)s?(?:\+([\d.]+)s?)?$`)

func parseTimeControl(text string, t *arbiter.TimeControl) error {
	if text == "" || text == "inf" || text == "infinite" {
		return nil
	}
	wrong := fmt.Errorf("tc: %q is not a time control such as 10+0.1, 1:30+1, 40/60 or inf", text)
	parts := timeControl().FindStringSubmatch(text)
	if parts == nil {
		return wrong
	}
	var minutes int
	err := errors.Join(
		count(&t.Moves, 0, maxCount)(cmp.Or(parts[1], "0")),
		count(&minutes, 0, 1_000_000)(cmp.Or(parts[2], "0")),
		duration(&t.Base, time.Second)(parts[3]),
		duration(&t.Increment, time.Second)(cmp.Or(parts[4], "0")))
	t.Base += time.Duration(minutes) * time.Minute
	if err != nil || t.Base+t.Increment == 0 {
		return wrong
	}
	return nil
}

var shellWord = lazy.Regexp(`"[^"]*"|'[^']*'|\S+`)

// split cuts a line into words at its spaces. A word in quotes may have spaces.
func split(line string) (words []string) {
	for _, word := range shellWord().FindAllString(line, -1) {
		if last := len(word) - 1; last > 0 && word[0] == word[last] && (word[0] == '"' || word[0] == '\'') {
			word = word[1:last]
		}
		words = append(words, word)
	}
	return words
}

// find turns a cmd into a program's full path and any arguments. It may be a path with spaces,
// as in fastchess, or have arguments, as in cutechess-cli. What is not found is left to fail when it is run.
func find(dir, command string) []string {
	for _, words := range [][]string{{command}, split(command)} {
		if len(words) == 0 {
			continue
		}
		beside, _ := filepath.Abs(filepath.Join(dir, words[0])) // if that fails, it is not found there
		for _, candidate := range []string{beside, words[0]} {
			if path, err := exec.LookPath(candidate); err == nil {
				words[0], _ = filepath.Abs(path)
				return words
			}
		}
	}
	return []string{command}
}

// nameAll calls a player with no name after its program, and refuses a name that is given twice.
func nameAll(players []arbiter.Player) error {
	taken := map[string]bool{}
	for _, p := range players {
		if p.Name != "" && taken[p.Name] {
			return fmt.Errorf("two engines have the name %q", p.Name)
		}
		taken[p.Name] = true
	}
	for i := range players {
		p := &players[i]
		if p.Name != "" {
			continue
		}
		program := strings.TrimSuffix(filepath.Base(p.Command[0]), ".exe")
		p.Name = program
		for n := 2; taken[p.Name]; n++ {
			p.Name = fmt.Sprintf("%s-%d", program, n)
		}
		taken[p.Name] = true
	}
	return nil
}
