package disk

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const game = "[Event \"Open\"]\n\n1. e4 e5 *\n\n"

// folderWith returns the path of a file that is alone in a new folder.
func folderWith(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o640); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantAlone(t *testing.T, path, content string) {
	t.Helper()
	if got, _ := os.ReadFile(path); string(got) != content {
		t.Errorf("the file holds %.60q, want %.60q", got, content)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

// failAt makes the nth step fail as a full disk does, and reports whether that step was reached.
func failAt(t *testing.T, nth int) (reached *bool) {
	write, sync, move := writeBytes, syncFile, rename
	t.Cleanup(func() { writeBytes, syncFile, rename = write, sync, move })
	reached = new(bool)
	fails := func() bool {
		nth--
		*reached = *reached || nth == 0
		return nth == 0
	}
	writeBytes = func(file *os.File, p []byte) (int, error) {
		if fails() {
			n, _ := write(file, p[:len(p)/2])
			return n, syscall.ENOSPC
		}
		return write(file, p)
	}
	syncFile = func(file *os.File) error {
		if fails() {
			return syscall.ENOSPC
		}
		return sync(file)
	}
	rename = func(from, to string) error {
		if fails() {
			return syscall.ENOSPC
		}
		return move(from, to)
	}
	return reached
}

func TestAFailureAtAnyStepLeavesTheOldFile(t *testing.T) {
	long := strings.Repeat(game, 2*bufferSize/len(game))
	for step, isLast := 1, false; !isLast; step++ {
		t.Run("", func(t *testing.T) {
			path, reached := folderWith(t, "games.pgn", game), failAt(t, step)
			file, err := Replace(path, PGN)
			if err != nil {
				t.Fatal(err)
			}
			for line := range strings.Lines(long) {
				_, _ = file.Write([]byte(line)) // a caller that misses the error is still safe
			}
			err = file.Commit()
			if isLast = !*reached; isLast {
				wantAlone(t, path, long)
				if err != nil || step < 4 {
					t.Errorf("after %d steps: %v", step, err)
				}
				return
			}
			wantAlone(t, path, game)
			if !errors.Is(err, syscall.ENOSPC) || !strings.Contains(err.Error(), "games.pgn") {
				t.Errorf("step %d gives %v", step, err)
			}
		})
	}
}

func TestNoFileMovesUntilAllAreWritten(t *testing.T) {
	first, second := folderWith(t, "a.pgn", game), folderWith(t, "b.pgn", game)
	a, _ := Replace(first, PGN)
	b, _ := Replace(second, PGN)
	failAt(t, 4)
	if Commit(a, b) == nil {
		t.Error("the failure is not reported")
	}
	wantAlone(t, first, game)
	wantAlone(t, second, game)
}

func TestAFileIsReplacedOnlyByItsOwnKind(t *testing.T) {
	samples := []string{
		game, `{"game":"chess","play":"e4"}` + "\n", "id,play\n1,e4\n", "<!DOCTYPE html><p>", "<?xml?>", "PAR1\x00",
		"PK\x03\x04", "\x1f\x8b\x08", "\x28\xb5\x2f\xfd", "e2e4 e7e5\n", "SQLite format 3\x00",
	}
	for i, old := range samples {
		for j, next := range samples {
			path := folderWith(t, "data", old)
			if err := WriteFile(path, []byte(next+" ")); i == j {
				wantAlone(t, path, next+" ")
			} else if wantAlone(t, path, old); err == nil {
				t.Errorf("no error for %q over %q", next, old)
			}
		}
	}
}

func TestASecondWriterIsNotOverwritten(t *testing.T) {
	path := folderWith(t, "games.pgn", game)
	slow, _ := Replace(path, PGN)
	if err := WriteFile(path, []byte(game+game)); err != nil {
		t.Fatal(err)
	}
	if slow.Commit() == nil {
		t.Error("the slower writer is not told")
	}
	wantAlone(t, path, game+game)
}

func TestDiscardAllLeavesNoDraft(t *testing.T) {
	path := folderWith(t, "games.pgn", game)
	if _, err := Replace(path, PGN); err != nil {
		t.Fatal(err)
	}
	DiscardAll()
	wantAlone(t, path, game)
}

func TestAJournalHoldsOnlyWholeRecordsAndHasOneWriter(t *testing.T) {
	path := folderWith(t, "games.pgn", game)
	journal, err := Append(path, PGN)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Append(path, PGN); err == nil {
		t.Error("a second writer is let in")
	}
	failAt(t, 2)
	for i := range 3 {
		if _, err := journal.Write([]byte(game)); (err != nil) != (i == 1) {
			t.Errorf("write %d gives %v", i, err)
		}
	}
	if err := journal.Close(); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(path); !bytes.Equal(got, []byte(game+game+game)) {
		t.Errorf("the journal holds %q", got)
	}
	if _, err := Append(path, JSON); err == nil {
		t.Error("JSON may be added to PGN")
	}
}
