package arbiter

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// FuzzBook holds that a book which is counted by its lines has the openings that it has when it is read whole.
func FuzzBook(f *testing.F) {
	f.Add("[Event \"?\"]\n\n1. e4 *\n\n[Event \"?\"]\n1. d4 {\n[a \"b\"]\n} *\n\n1. c4 *\n")
	f.Add("[Event \"?\"]\r\n[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\r\n\r\n1. Ra2 *\r\n[Event \"?\"]\r\n\r\n*")
	f.Add("4k3/8/8/8/8/8/8/R3K3 w - - hmvc 3;\n\n# a remark\n4k3/8/8/8/8/8/8/1R2K3 b - - 0 9\n")
	f.Add("[A \"\"\n*\n[\"]\n0")
	path := filepath.Join(f.TempDir(), "book")
	f.Fuzz(func(t *testing.T, book string) {
		if err := os.WriteFile(path, []byte(book), 0o600); err != nil {
			t.Fatal(err)
		}
		c := &Config{Game: "chess", Book: Book{File: path, Start: 2, Random: true}}
		counted, err := c.readPlainBook(t.Context(), 5)
		if err != nil {
			return
		}
		if whole, err := c.readOpenings(t.Context(), 5); err != nil || !slices.Equal(counted, whole) {
			t.Fatalf("by its lines it has %v, and whole it has %v (%v)", counted, whole, err)
		}
	})
}
