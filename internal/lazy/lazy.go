// Package lazy puts off work that would otherwise slow the start of every command.
package lazy

import (
	"regexp"
	"sync"
)

// A Pattern returns a regular expression, which it compiles when it is first called.
type Pattern func() *regexp.Regexp

// Regexp is [regexp.MustCompile] for a package's variable.
func Regexp(pattern string) Pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
