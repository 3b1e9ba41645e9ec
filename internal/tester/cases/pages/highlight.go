package pages

import (
	"go/scanner"
	"go/token"
)

// A span is a piece of source, and the class by which it is coloured.
type span struct{ Class, Text string }

func highlight(source string) (spans []span) {
	file := token.NewFileSet().AddFile("", 1, len(source))
	var tokens scanner.Scanner
	tokens.Init(file, []byte(source), nil, scanner.ScanComments)
	done := 0
	for {
		pos, kind, literal := tokens.Scan()
		class := ""
		switch {
		case kind == token.EOF:
			return append(spans, span{Text: source[done:]})
		case kind == token.COMMENT:
			class = "comment"
		case kind.IsKeyword():
			class = "keyword"
		case kind.IsLiteral() && kind != token.IDENT:
			class = "literal"
		default:
			continue
		}
		start := file.Offset(pos)
		spans = append(spans, span{Text: source[done:start]}, span{class, literal})
		done = start + len(literal)
	}
}
