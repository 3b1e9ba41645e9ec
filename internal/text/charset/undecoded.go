package charset

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/transform"

	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// Undecoded returns the fault of the first byte that a Reader could not decode, and its offset. The fault has no place.
func Undecoded(decoded []byte) (offset int, fault *ruling.Fault) {
	if utf8.Valid(decoded) {
		return 0, nil
	}
	for {
		r, size := utf8.DecodeRune(decoded[offset:])
		if r == utf8.RuneError && size == 1 {
			return offset, ruling.Errorf(ruling.Syntax, "the byte 0x%02X is no character in the set that the file's "+
				"first accents or other letters are in: mend it, or name the set with --encoding", decoded[offset])
		}
		offset += size
	}
}

// Check is Undecoded for text that is no record. Its error names the place.
func Check(decoded text.Passage) error {
	offset, fault := Undecoded(decoded.Text)
	if fault == nil {
		return nil
	}
	at := decoded.From(offset)
	return fmt.Errorf("on line %d, column %d, %s", at.Line, at.Column, fault.Message)
}

// Text returns a whole file as clean text, or the place of a byte that cannot be decoded.
func Text(saved []byte) ([]byte, error) {
	clean := text.AppendClean(nil, Decode(saved))
	return clean, Check(text.Whole(clean))
}

var replacement = []byte(string(utf8.RuneError))

// A keepingDecoder passes on the bytes for which the library's decoder writes a replacement character.
type keepingDecoder struct {
	transform.Transformer
	set encoding.Encoding
}

func (d keepingDecoder) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	written, read, err = d.Transformer.Transform(dst[:max(len(dst)-utf8.UTFMax, 0)], src, atEOF)
	at := bytes.Index(dst[:written], replacement)
	if at < 0 {
		return written, read, err
	}
	// With no room for more, the decoder stops before the replacement, and then after it.
	_, start, _ := d.Transformer.Transform(dst[:at], src, atEOF)
	_, end, _ := d.Transformer.Transform(dst[:at+len(replacement)], src, atEOF)
	kept := src[start:end]
	if spelled, _ := d.set.NewEncoder().Bytes(replacement); bytes.Equal(kept, spelled) {
		kept = replacement // the file has that very character
	} else if utf8.Valid(kept) {
		kept = append([]byte{0xff}, kept...) // or they would pass for text
	}
	if end < len(src) {
		err = transform.ErrShortDst
	}
	return at + copy(dst[at:], kept), end, err
}

// Encode turns decoded text back into the bytes that it had in a set of single bytes.
func Encode(set *charmap.Charmap, decoded []byte) (saved []byte) {
	for len(decoded) > 0 {
		r, size := utf8.DecodeRune(decoded)
		if c, isInSet := set.EncodeRune(r); isInSet && r != utf8.RuneError {
			saved = append(saved, c)
		} else {
			saved = append(saved, decoded[:size]...)
		}
		decoded = decoded[size:]
	}
	return saved
}

// IsGarbled reports whether text that was read as Windows-1252 has four accented letters in a row.
// Western words hardly ever do, and nearly all words of other alphabets do when they are read so.
func IsGarbled(decoded []byte) bool {
	const lead = 0xc3 // the first of the two bytes of each letter from À to ÿ
	for {
		at := bytes.IndexByte(decoded, lead)
		if at < 0 || at+6 >= len(decoded) {
			return false
		}
		if decoded[at+2] == lead && decoded[at+4] == lead && decoded[at+6] == lead {
			return true
		}
		decoded = decoded[at+1:]
	}
}
