package xlsx

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/lazy"
)

// The decoder holds a whole token, and every element that is open. These limits bound that.
const (
	maxToken      = 1 << 20
	maxDepth      = 64
	maxAttributes = 256
)

var errTooComplex = errors.New("an element is far larger or deeper than a spreadsheet writes")

// A part is one XML file of a workbook, being read.
type part struct {
	source  io.LimitedReader
	decoder *xml.Decoder
	// depth counts the elements that are open.
	depth   int
	hasRoot bool
}

// openPart leaves nothing that must be closed.
func openPart(file *zip.File) (*part, error) {
	contents, err := file.Open()
	p := &part{source: io.LimitedReader{R: contents}}
	p.decoder = xml.NewDecoder(&p.source)
	return p, err
}

// next returns io.EOF only after the whole of a sound part.
func (p *part) next() (xml.Token, error) {
	p.source.N = maxToken
	token, err := p.decoder.Token()
	switch token := token.(type) {
	case xml.StartElement:
		p.depth++
		p.hasRoot = true
		if p.depth > maxDepth || len(token.Attr) > maxAttributes {
			return nil, errTooComplex
		}
	case xml.EndElement:
		p.depth--
	}
	switch {
	case p.source.N == 0:
		return nil, errTooComplex
	case errors.Is(err, io.EOF) && !p.hasRoot:
		return nil, io.ErrUnexpectedEOF
	}
	return token, err
}

func (p *part) nextElement() (xml.StartElement, error) {
	for {
		token, err := p.next()
		if element, isElement := token.(xml.StartElement); isElement || err != nil {
			return element, err
		}
	}
}

// value reads the rest of a cell or a shared text. It leaves out the hints on how to pronounce a text.
// The formula starts with an equals sign, if there is one.
func (p *part) value() (value, formula string, err error) {
	var written, calculation []byte
	within, isHint := "", false
	for outside := p.depth - 1; p.depth > outside; {
		token, err := p.next()
		if err != nil {
			return "", "", err
		}
		switch token := token.(type) {
		case xml.StartElement:
			within = token.Name.Local
			isHint = isHint || within == "rPh"
			if within == "f" {
				calculation = []byte("=")
			}
		case xml.EndElement:
			within = ""
			isHint = isHint && token.Name.Local != "rPh"
		case xml.CharData:
			if within == "f" {
				calculation = append(calculation, token...)
			} else if (within == "v" || within == "t") && !isHint {
				written = append(written, token...)
			}
		}
		if len(written)+len(calculation) > maxToken {
			return "", "", errTooComplex
		}
	}
	return unescape(string(written)), string(calculation), nil
}

// escaped matches a character that XML cannot hold, such as _x000D_.
var escaped = lazy.Regexp(`_x[[:xdigit:]]{4}_`)

func unescape(value string) string {
	if !strings.Contains(value, "_x") {
		return value
	}
	return escaped().ReplaceAllStringFunc(value, func(escape string) string {
		code, _ := strconv.ParseUint(escape[2:6], 16, 16)
		return string(rune(code))
	})
}

func attribute(element xml.StartElement, name string) string {
	for _, attribute := range element.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}
