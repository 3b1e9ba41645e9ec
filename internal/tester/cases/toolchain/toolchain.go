// Package toolchain builds a program of one Go file with the user's own go command, and without the network.
package toolchain

import (
	"context"
	"fmt"
	"go/parser"
	"go/token"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/write/disk"
)

// A BuildError is what the compiler said of a program that it refused.
type BuildError struct{ Output string }

func (e *BuildError) Error() string { return "it does not build: " + e.Output }

// Version returns the version of the go command, such as "go1.26.0". It fails if there is none, or an old one.
func Version(ctx context.Context) (string, error) {
	output, err := goCommand(ctx, os.TempDir(), "env", "GOVERSION").Output()
	if err != nil {
		return "", fmt.Errorf("this needs Go 1.22 or later, and the go command does not run: %w", err)
	}
	found := strings.TrimSpace(string(output))
	if version.IsValid(found) && version.Compare(found, "go1.22") < 0 {
		return "", fmt.Errorf("this needs Go 1.22 or later, and the go command is %s", found)
	}
	return found, nil
}

func goCommand(ctx context.Context, dir string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = dir
	command.Env = append(os.Environ(), "GOPROXY=off", "GOTOOLCHAIN=local", "GOWORK=off", "CGO_ENABLED=0",
		"GOOS="+runtime.GOOS, "GOARCH=")
	return command
}

// A Program has been built in a temporary folder of its own, which Close removes.
type Program struct{ dir string }

// Build compiles the source of a main.go. The error is a [BuildError] if the source is at fault.
func Build(ctx context.Context, source []byte) (*Program, error) {
	// The go command builds any other package without complaint, but not into a program.
	file, err := parser.ParseFile(token.NewFileSet(), "main.go", source, parser.PackageClauseOnly)
	if err == nil && file.Name.Name != "main" {
		return nil, &BuildError{"its package is " + file.Name.Name + ", and must be main"}
	}
	dir, err := os.MkdirTemp("", "referee-case-")
	if err != nil {
		return nil, err
	}
	p := &Program{dir}
	if err := p.build(ctx, source); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (p *Program) build(ctx context.Context, source []byte) error {
	if err := disk.WriteFile(filepath.Join(p.dir, "main.go"), source); err != nil {
		return err
	}
	// Leaving out the debugging tables makes linking much quicker, and -trimpath lets the build cache serve again.
	build := goCommand(ctx, p.dir, "build", "-trimpath", "-ldflags=-s -w", "-o", p.path(), "main.go")
	output, err := build.CombinedOutput()
	said := strings.TrimSpace(strings.TrimPrefix(string(output), "# command-line-arguments\n"))
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case aboutSource().MatchString(said):
		return &BuildError{said}
	}
	return fmt.Errorf("the go command failed (%w): %s", err, said)
}

// aboutSource tells an error in the source from trouble with the machine, such as a full disk.
var aboutSource = lazy.Regexp(`main\.go:|function main is undeclared|no Go source files`)

// path ends in .exe on every system, since Windows needs it and no other minds.
func (p *Program) path() string { return filepath.Join(p.dir, "main.exe") }

// Start runs the program in its folder. The caller must stop the process.
func (p *Program) Start(ctx context.Context, arg string) (*child.Process, error) {
	return child.Program{Command: []string{p.path(), arg}, Dir: p.dir}.Start(ctx)
}

// Close removes the program.
func (p *Program) Close() { _ = os.RemoveAll(p.dir) }
