package pgn

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"sync"
	"unicode/utf8"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/text/charset"
	"github.com/referee/referee/ruling"
)

// Options say how to read. The zero Options read English PGN of standard chess.
type Options struct {
	// Language names that of the piece letters, as "de" or "German".
	Language string
	// Variant holds for a game that has no Variant tag. It is chess.Standard, chess.Chess960,
	// or one of the package variant, such as variant.Atomic. Nil means standard chess.
	Variant any
	// From is the FEN of a game that has no FEN tag.
	From string
	// NullMoves lets a side pass in the main line too, with the zero Move.
	NullMoves bool
	// TagsOnly passes over the moves and judges none.
	// A game then has only its Tags, its Result and the faults of those.
	TagsOnly bool
}

// A Reader reads one game after another, in memory that does not grow with the input.
type Reader struct {
	cutter *scan.Cutter
	block  scan.Block
	parser Parser
	err    error
}

// NewReader returns a reader of PGN in UTF-8, UTF-16 or Windows-1252.
func NewReader(source io.Reader, options Options) *Reader {
	r := new(Reader)
	r.err = r.parser.configure(options)
	r.cutter = scan.NewCutter(charset.NewReader(source, nil), r.parser.options.Letters, scan.SmallBlocks)
	return r
}

// Read returns the next game, and io.EOF after the last.
//
// For an invalid record the error is its *[ruling.Fault], the game holds what
// came before the fault, and reading can go on. With any other error the game
// is nil. A fault in a variation is only a warning, and the rest of that
// variation is kept as a comment.
func (r *Reader) Read() (*Game, error) {
	for r.err == nil && !r.parser.replayer.More() {
		r.block.Release()
		r.block, r.err = r.cutter.Next()
		r.parser.replayer.Reset(r.block, r.parser.options)
		if r.block.Overlong {
			faults := replay.Overlong(r.block, r.parser.options.Rules).Faults
			return &Game{Start: chess.Start(), Result: "*", Faults: faults}, &faults[0]
		}
	}
	if r.err != nil {
		return nil, r.err
	}
	return r.parser.next(false)
}

// All yields what Read returns, up to io.EOF. It goes on after an invalid
// record, and stops after an error that comes with no game.
func (r *Reader) All() iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		for {
			game, err := r.Read()
			if errors.Is(err, io.EOF) || !yield(game, err) || game == nil {
				return
			}
		}
	}
}

var parsers = sync.Pool{New: func() any { return new(Parser) }}

// Parse reads one game in UTF-8 or Windows-1252, as [Reader.Read] would.
func Parse(record []byte, options Options) (*Game, error) {
	p := parsers.Get().(*Parser)
	defer parsers.Put(p)
	return p.parse(record, options, false)
}

// A Parser parses many games in the same memory. The zero Parser is ready.
type Parser struct {
	options  replay.Options
	replayer replay.Replayer
	// nodes is the memory of the last main line.
	nodes []Node
}

// Parse is faster than the function [Parse], but its game is good only until the next call.
func (p *Parser) Parse(record []byte, options Options) (*Game, error) {
	return p.parse(record, options, true)
}

// Cut is Parse for the first of any number of games, and also returns the text after it.
func (p *Parser) Cut(games []byte, options Options) (game *Game, rest []byte, err error) {
	return p.cut(games, options, true)
}

func (p *Parser) parse(record []byte, options Options, reuse bool) (*Game, error) {
	if !utf8.Valid(record) {
		record = charset.Decode(record)
	}
	game, _, err := p.cut(record, options, reuse)
	if game != nil && p.replayer.More() {
		return nil, errors.New("the text holds more than one game")
	}
	return game, err
}

func (p *Parser) cut(games []byte, options Options, reuse bool) (game *Game, rest []byte, err error) {
	if err := p.configure(options); err != nil {
		return nil, games, err
	}
	p.replayer.Reset(scan.Block{Passage: text.Whole(games), StartsFile: true}, p.options)
	game, err = p.next(reuse)
	first, rest := games[:len(p.replayer.Source.Text)], games[len(p.replayer.Source.Text):]
	if !utf8.Valid(first) {
		p.replayer.Reset(scan.Block{Passage: text.Whole(charset.Decode(first)), StartsFile: true}, p.options)
		game, err = p.next(reuse)
	}
	return game, rest, err
}

func (p *Parser) configure(options Options) error {
	letters, err := scan.LettersOf(options.Language)
	p.options = replay.Options{
		From: options.From, Letters: letters, TagsOnly: options.TagsOnly, NullMoves: options.NullMoves,
		Keep: replay.KeepAll,
	}
	switch rules := options.Variant.(type) {
	case nil:
	case chess.Variant:
		p.options.Rules.Castling = rules
	case variant.Rules:
		p.options.Rules.Variant = rules
	default:
		return fmt.Errorf("the option Variant is a %T, not a chess.Variant or a variant.Rules", rules)
	}
	return err
}

func (p *Parser) next(reuse bool) (*Game, error) {
	r := &p.replayer
	r.Next()
	game := &Game{Result: string(r.Moves.Score), Faults: r.Verdict.Faults}
	if offset, fault := charset.Undecoded(r.Source.Text); fault != nil {
		at := r.Source.From(offset)
		fault.Line, fault.Column = at.Line, at.Column
		game.Faults = append([]ruling.Fault{*fault}, game.Faults...)
	}
	for _, tag := range r.Tags {
		game.Tags = append(game.Tags, Tag(tag))
	}
	game.setStart(r.Start())
	if reuse {
		game.MainLine = treeOf(&r.Moves.Line, p.nodes)
		p.nodes = game.MainLine.Nodes
	} else {
		game.MainLine = treeOf(&r.Moves.Line, nil)
	}
	for i := range game.Faults {
		if game.Faults[i].Severity == ruling.Error {
			return game, &game.Faults[i]
		}
	}
	return game, nil
}
