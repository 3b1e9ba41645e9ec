// Package charset turns a file's bytes into UTF-8.
//
// ASCII is passed on as it is. At the first other byte, a library is asked once what the character set is,
// and that holds for the rest of the file. A byte that means nothing in that set is passed on too, so
// that [Undecoded] can find it.
package charset

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/referee/referee/internal/swar"
	"github.com/referee/referee/internal/text"
	html "golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// sampleSize is the most bytes that the library looks at.
const sampleSize = 1024

// Of returns the character set of text that starts with a byte which is not ASCII. The library answers UTF-16,
// UTF-8 or else Windows-1252, which includes Latin-1. A set that the user named takes the place of the last.
func Of(rest []byte, named encoding.Encoding) encoding.Encoding {
	sample := rest[:min(len(rest), sampleSize)]
	if end := bytes.IndexAny(sample, "\r\n"); end >= 0 && named == nil {
		sample = sample[:end] // so that a damaged byte further on is reported, and does not decide the set
	}
	// The library ignores a last character that is not ASCII, in case it was cut.
	_, name, _ := html.DetermineEncoding(slices.Concat(sample, []byte("\n")), "")
	if name == "windows-1252" && named != nil {
		return named
	}
	set, _ := htmlindex.Get(name) // it knows every name that the library gives
	return set
}

// A Reader reads a file as UTF-8.
type Reader struct {
	source io.Reader
	named  encoding.Encoding
	set    encoding.Encoding
}

// NewReader returns a reader of the source. See [Of] for the named set.
func NewReader(source io.Reader, named encoding.Encoding) *Reader {
	r := &Reader{source: source, named: named}
	switch name, _ := htmlindex.Name(named); name {
	case "utf-16le", "utf-16be", "iso-2022-jp": // in these, a byte of ASCII need not stand for itself
		r.decodeAs(named, source)
	}
	return r
}

// Set returns the file's character set. It is nil while all that has been read is ASCII.
func (r *Reader) Set() encoding.Encoding { return r.set }

func (r *Reader) Read(p []byte) (int, error) {
	n, err := r.source.Read(p)
	if r.set != nil {
		return n, err
	}
	plain := asciiPrefix(p[:n])
	if plain == n {
		return n, err
	}
	if err != nil {
		r.source = text.FailedReader{Err: err}
	}
	sample, rest := text.Peek(io.MultiReader(bytes.NewReader(bytes.Clone(p[plain:n])), r.source), sampleSize)
	r.decodeAs(Of(sample, r.named), rest)
	if plain == 0 {
		return r.source.Read(p)
	}
	return plain, nil
}

// decodeAs reads the rest of the file in a character set. UTF-8 is passed on as it is.
func (r *Reader) decodeAs(set encoding.Encoding, rest io.Reader) {
	r.set, r.source = set, rest
	if set != unicode.UTF8 {
		r.source = transform.NewReader(bufio.NewReaderSize(rest, 64<<10), keepingDecoder{set.NewDecoder(), set})
	}
}

// asciiPrefix counts the bytes before the first that is not ASCII.
func asciiPrefix(b []byte) int {
	const highBits, step = 0x8080808080808080, 64
	rest := b
	for ; len(rest) >= step; rest = rest[step:] {
		c := rest[:step]
		low := swar.Load(c, 0) | swar.Load(c, 8) | swar.Load(c, 16) | swar.Load(c, 24)
		high := swar.Load(c, 32) | swar.Load(c, 40) | swar.Load(c, 48) | swar.Load(c, 56)
		if (low|high)&highBits != 0 {
			break
		}
	}
	for len(rest) > 0 && rest[0] < utf8.RuneSelf {
		rest = rest[1:]
	}
	return len(b) - len(rest)
}

// Decode is a Reader for bytes in memory.
func Decode(saved []byte) []byte {
	decoded, _ := io.ReadAll(NewReader(bytes.NewReader(saved), nil)) // neither memory nor a decoder fails
	return decoded
}
