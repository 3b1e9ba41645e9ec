package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestASimilarCopyIsFoundAmongManyGamesThatStartAlike(t *testing.T) {
	const start = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 " +
		"9. Bg5 b5 10. Nxb5 cxb5"
	const form = "[White %q]\n[Black %q]\n\n%s *\n\n"
	var games strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&games, form, fmt.Sprint("Lee", i, ", Ann"), fmt.Sprint("Roy", i, ", Bo"), start)
	}
	fmt.Fprintf(&games, form, "Lee0,A", "Roy0,B", start)
	fmt.Fprintf(&games, form, "Lee1,A", "Roy1,B", start+" 11. Bxb5+")
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "games.pgn"), []byte(games.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	run := runIn(t, folder, "convert", "--to", "uci", "--drop-duplicates=similar", "games.pgn")
	if !strings.Contains(run.stderr, ", 2 duplicates dropped") {
		t.Error(run.stderr)
	}
}
