package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/unicode"
)

// TestMain puts this binary on the PATH as referee.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"referee": main, "fastchess-ob": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			inputs, err := filepath.Abs("testdata/inputs")
			if err != nil {
				return err
			}
			env.Setenv("INPUTS", inputs)
			// A script that builds a program would otherwise compile the standard library afresh.
			cache, err := exec.Command("go", "env", "GOCACHE").Output()
			env.Setenv("GOCACHE", string(bytes.TrimSpace(cache)))
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "save": save},
	})
}

// status runs "status N COMMAND...", which must exit with status N.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := "exit status 0"
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		got = err.Error()
	}
	if got != "exit status "+args[0] {
		ts.Fatalf("got %s, want %s", got, args[0])
	}
}

// save runs "save FROM TO HOW...", which copies a file as a person or program might.
func save(ts *testscript.TestScript, _ bool, args []string) {
	data := []byte(ts.ReadFile(args[0]))
	for _, how := range args[2:] {
		var err error
		switch how {
		case "crlf":
			data = bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
		case "utf16":
			data, err = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(data)
		case "zstd":
			data = zstd.EncodeTo(nil, data)
		case "gzip":
			var packed bytes.Buffer
			writer := gzip.NewWriter(&packed)
			_, _ = writer.Write(data) // Close returns any error
			err = writer.Close()
			data = packed.Bytes()
		case "truncated":
			data = data[:len(data)-6]
		case "escape":
			data = bytes.ReplaceAll(data, []byte("ESC"), []byte("\x1b"))
		default:
			ts.Fatalf("cannot save a file as %s", how)
		}
		ts.Check(err)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), data, 0o600))
}
