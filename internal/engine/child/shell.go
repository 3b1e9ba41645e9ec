package child

import (
	"runtime"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/text"
)

// ShellLine writes a command so that it can be pasted into a POSIX shell, or on Windows into PowerShell.
func ShellLine(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = shellWord(word)
	}
	return strings.Join(quoted, " ")
}

var bareWord = lazy.Regexp(`^[\w@+=:,./-]+$`)

func shellWord(word string) string {
	switch {
	case bareWord().MatchString(word):
		return word
	case runtime.GOOS == "windows":
		return "'" + strings.ReplaceAll(word, "'", "''") + "'"
	case strings.ContainsFunc(word, text.IsUnsafe): // such as a script of several lines, which must be shown on one
		escaped := strings.TrimSuffix(strconv.Quote(word)[1:], `"`)
		return "$'" + strings.NewReplacer(`\"`, `"`, `'`, `\'`).Replace(escaped) + "'"
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
