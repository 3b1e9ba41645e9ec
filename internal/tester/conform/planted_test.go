package conform_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/contract"
)

// A planted is an engine whose rules may be a case's wrong code, and which has the traits that are named.
type planted struct {
	rules  contract.Implementation
	traits []string
	line   contract.Line
}

// plant reads traits, of which two may be a case's id and a role.
func plant(traits []string) *planted {
	p := &planted{rules: contract.Own(), traits: traits}
	if c, err := catalogue.Named(traits[0]); err == nil {
		p.rules = c.Implementation(catalogue.Role(traits[1]))
	}
	return p
}

func (p *planted) has(trait string) bool { return slices.Contains(p.traits, trait) }

// ask leaves the answer as it is if the rules give none.
func (p *planted) ask(c *contract.Contract, input, answer any) {
	if given, err := p.rules[c.Name](contract.JSON(input)); err == nil {
		_ = json.Unmarshal(given, answer)
	}
}

func (p *planted) after(moves ...string) contract.Line {
	return contract.Line{Variant: p.line.Variant, FEN: p.line.FEN, Moves: slices.Concat(p.line.Moves, moves)}
}

func (p *planted) moves(played ...string) (moves []string) {
	p.ask(contract.ChessMoves.Contract, p.after(played...), &moves)
	return moves
}

// anyOf picks as if by chance, and always alike.
func anyOf[T any](choices []T, seed any) T {
	return choices[int(crc32.ChecksumIEEE(contract.JSON(seed))>>1)%len(choices)]
}

// beEngine speaks UCI.
func beEngine(traits []string) {
	p := plant(traits)
	var begun time.Time
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch command, rest, _ := strings.Cut(strings.Replace(lines.Text(), "go perft", "go-perft", 1), " "); {
		case command == "uci":
			fmt.Println("option name UCI_Chess960 type check default false\nuciok")
		case command == "isready":
			fmt.Println("readyok")
		case command == "setoption":
			p.line.Variant = map[bool]string{true: contract.Chess960}[strings.HasSuffix(rest, "true")]
		case command == "position":
			start, moves, _ := strings.Cut(strings.TrimPrefix(rest, "fen "), " moves ")
			p.line.FEN, p.line.Moves = start, strings.Fields(moves)
		case (command == "go-perft" || command == "divide" || command == "perft") && p.has(command):
			depth, _ := strconv.Atoi(rest)
			game, _ := p.line.Game()
			fmt.Printf("\nNodes searched: %d\n", p.perft(*game.Position(), depth, true))
		case rest == "infinite" && p.has("slow"):
			begun = time.Now().Add(700 * time.Millisecond)
			time.AfterFunc(time.Until(begun), func() { fmt.Println("info depth 1") })
		case rest == "infinite" && !p.has("impatient"):
		case command == "stop" && time.Now().Before(begun): // a stop that comes before the search has begun is lost
		case command == "go" || command == "go-perft" || command == "stop" && !p.has("deaf"):
			p.search(rest)
		}
	}
}

func (p *planted) perft(position chess.Position, depth int, root bool) (nodes uint64) {
	if depth == 0 {
		return 1
	}
	for _, move := range position.LegalMoves() {
		if move.IsEnPassant() && (p.has("no-en-passant") || p.has("miscounts") && !root) {
			continue
		}
		below := p.perft(position.After(move), depth-1, false)
		nodes += below
		if root && !p.has("perft") {
			fmt.Printf("%s: %d\n", position.UCI(move), below)
		}
	}
	return nodes
}

// search mates in one if it can. Otherwise it gives a line of two moves that are chosen by chance, the first a capture if there is one.
func (p *planted) search(limits string) {
	// Like many engines, it stops reading a position at a move that it does not know.
	for len(p.line.Moves) > 0 && p.moves() == nil {
		p.line.Moves = p.line.Moves[:len(p.line.Moves)-1]
	}
	moves := p.moves()
	if _, only, ok := strings.Cut(limits, "searchmoves "); ok && p.has("searchmoves") {
		moves = slices.DeleteFunc(moves, func(move string) bool { return !slices.Contains(strings.Fields(only), move) })
	}
	switch {
	case p.has("mute"):
		return
	case p.has("slow") && len(moves) > 0 && limits != "depth 9": // it sees a mate at that depth, and in no fixed time
		fmt.Printf("info depth 1 nodes 50 score cp 0\nbestmove %s\n", moves[0])
		return
	case p.has("a1a8"):
		fmt.Println("bestmove a1a8")
		return
	case len(moves) == 0 && p.has("dies-when-mated"):
		os.Exit(1)
	case len(moves) == 0:
		fmt.Println("bestmove (none)")
		return
	}
	game, _ := p.line.Game()
	var captures []string
	for _, move := range moves {
		from, _ := chess.ParseSquare(move[:2])
		to, _ := chess.ParseSquare(move[2:4])
		position := game.Position()
		if position.ByColor(position.Turn().Other()).Has(to) || position.PieceAt(from).Role() == chess.Pawn && from.File() != to.File() {
			captures = append(captures, move)
		}
		if legal, err := position.ParseUCI(move); err == nil && !new(position.After(legal)).IsCheck() && !p.has("stalemate-is-mate") {
			continue // which saves asking
		}
		var status contract.Status
		p.ask(contract.ChessStatus.Contract, p.after(move), &status)
		if status.Checkmate && !p.has("blind") || status.Stalemate && p.has("stalemate-is-mate") {
			fmt.Printf("info depth 1 score mate 1 pv %s\nbestmove %[1]s\n", move)
			return
		}
	}
	if captures != nil {
		moves = captures
	}
	best, reply := anyOf(moves, p.line), ""
	if replies := p.moves(best); p.has("repeats") {
		reply = best
	} else if len(replies) > 0 {
		reply = anyOf(replies, p.line)
	}
	fmt.Printf("info depth 2 score cp 0 pv %s %s\nbestmove %[1]s\n", best, reply)
}

// beBrain speaks Gomocup. By its rules it wins if it can, and otherwise plays, short of a foul, where its stones are thickest.
func beBrain(traits []string) {
	p := plant(traits)
	var size int
	var in contract.GridPlay
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		line := strings.TrimSpace(lines.Text())
		var x, y int
		if _, err := fmt.Sscanf(strings.TrimPrefix(line, "TURN "), "%d,%d", &x, &y); err == nil {
			in.Play += grid.Cell{Col: x, Row: size - 1 - y}.String() + " "
		}
		switch command, rest, _ := strings.Cut(line, " "); {
		case command == "START" && p.has("twenty") && rest != "20":
			fmt.Println("ERROR only 20")
		case command == "START":
			size, _ = strconv.Atoi(rest)
			in = contract.GridPlay{Rules: rest + "x" + rest}
			fmt.Println("OK")
		case strings.HasPrefix(line, "INFO rule "):
			in.Game = map[string]string{"rule 0": "gomoku", "rule 1": "gomoku-standard", "rule 4": "renju"}[rest]
		case command == "BEGIN" || command == "TURN" || command == "DONE":
			cell := p.stone(in, size)
			if !p.has("forgetful") {
				in.Play += cell.String() + " "
			}
			fmt.Printf("MESSAGE thinking\n%d,%d\n", cell.Col, size-1-cell.Row)
		}
	}
}

func (p *planted) stone(in contract.GridPlay, size int) grid.Cell {
	played, crowding := strings.Fields(in.Play), map[grid.Cell]int{}
	var cells []grid.Cell
	for i := range size * size {
		cell := grid.Cell{Col: i % size, Row: i / size}
		if at := slices.Index(played, cell.String()); at < 0 {
			cells = append(cells, cell)
		} else if at%2 == len(played)%2 {
			for way := range 9 {
				for step := 1; step <= 3; step++ {
					crowding[grid.Cell{Col: cell.Col + step*(way%3-1), Row: cell.Row + step*(way/3-1)}] += 4 - step
				}
			}
		}
	}
	slices.SortStableFunc(cells, func(a, b grid.Cell) int { return crowding[b] - crowding[a] })
	var choices []grid.Cell
	for _, cell := range cells {
		if crowding[cell] < 6 && choices != nil { // four in a row count at least this
			break
		}
		var result string
		p.ask(contract.GridGame.Contract, contract.GridPlay{Game: in.Game, Rules: in.Rules, Play: in.Play + cell.String()}, &result)
		if result == "XO"[len(played)%2:][:1] {
			return cell
		} else if result == "playing" {
			choices = append(choices, cell)
		}
	}
	return append(choices, cells...)[0]
}
