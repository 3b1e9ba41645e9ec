package rows

import (
	"bytes"
	"strings"
	"testing"

	"github.com/klauspost/compress/snappy"
)

// FuzzPositions holds that the library unpacks any page as it was. The first line stands before the values.
func FuzzPositions(f *testing.F) {
	const board = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
	moved := strings.Replace(board, "8/8/PPPPPPPP", "4P3/8/PPPP1PPP", 1)
	f.Add("cells\n" + board + " w KQkq - 0 1\n" + moved + " b KQkq - 0 1\n" + board + " w KQkq - 1 2\n" + moved)
	f.Add("\n\n \na\naaaaaaaaaaaa\naaaaaaaaaaaaa a\n aaaaaaaaaaaa\n")
	for _, size := range []int{59, 60, 61, 64, 65, 300, 2040, 2050, 70_000} {
		f.Add(strings.Repeat("\n"+strings.Repeat("x", size)+" then", 4))
	}
	f.Fuzz(func(t *testing.T, lines string) {
		values := strings.Split(lines, "\n")
		page := []byte(values[0])
		for _, value := range values[1:] {
			page = append(appendCount(page, len(value)), value...)
		}
		got, err := snappy.DecodeStrict(nil, appendPositions(nil, page, len(values[0])))
		if err != nil || !bytes.Equal(got, page) {
			t.Fatalf("%q is unpacked as %q: %v", page, got, err)
		}
	})
}
