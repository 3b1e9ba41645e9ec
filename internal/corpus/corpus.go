// Package corpus gives tests what they need from outside the repository.
package corpus

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Missing skips a test that lacks something. CI sets REFEREE_NO_SKIP, which fails
// the test instead: there, everything has been installed.
func Missing(tb testing.TB, what string) {
	tb.Helper()
	if os.Getenv("REFEREE_NO_SKIP") != "" {
		tb.Fatalf("REFEREE_NO_SKIP is set, and this test needs %s", what)
	}
	tb.Skipf("needs %s", what)
}

// Path returns the path of a file or folder of the corpus of real records.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	root := os.Getenv("REFEREE_CORPUS")
	if root == "" {
		Missing(tb, "the corpus: set REFEREE_CORPUS to its folder")
	}
	return filepath.Join(root, filepath.FromSlash(name))
}

// Read returns the contents of a corpus file.
func Read(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// Glob returns the paths of the corpus files that match, of which there must be some.
func Glob(tb testing.TB, pattern string) []string {
	tb.Helper()
	paths, err := filepath.Glob(Path(tb, pattern))
	if err != nil || len(paths) == 0 {
		tb.Fatalf("no corpus file matches %s (error: %v)", pattern, err)
	}
	return paths
}

// Peer returns the path of another program that Referee is compared with, such as fastchess.
func Peer(tb testing.TB, name string) string {
	tb.Helper()
	root := os.Getenv("REFEREE_PEERS")
	if root == "" {
		Missing(tb, name+": set REFEREE_PEERS to its folder")
	}
	return filepath.Join(root, name)
}

// Program returns the path of an installed program. It also looks where Debian keeps its games.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	for _, candidate := range []string{name, "/usr/games/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	Missing(tb, name)
	return ""
}
