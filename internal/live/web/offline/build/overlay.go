package main

import (
	"bytes"
	"encoding/json"
	"go/parser"
	"go/printer"
	"go/token"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// writeOverlay copies the scorer's own sources into a folder, without their comments and in one fixed layout.
// It returns the path of a file for the go command's -overlay flag. A binary holds line numbers, so without
// this every change to a comment in the rules would call for a new one.
func writeOverlay(folder string) (string, error) {
	const format = `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	listing, err := goForWasm("list", "-buildvcs=false", "-deps", "-f", format, command)
	if err != nil {
		return "", err
	}
	replaced := map[string]string{}
	for path := range strings.FieldsFuncSeq(listing, func(r rune) bool { return r == '\n' }) {
		source, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		bare, err := bareCode(source)
		if err != nil {
			return "", err
		}
		replaced[path] = filepath.Join(folder, strconv.Itoa(len(replaced))+".go")
		if err := os.WriteFile(replaced[path], bare, 0o644); err != nil {
			return "", err
		}
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replaced})
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, "overlay.json")
	return path, os.WriteFile(path, overlay, 0o644)
}

// bareCode returns a source's code alone. One that embeds a file is left as it is, since a comment names that file.
func bareCode(source []byte) ([]byte, error) {
	if bytes.Contains(source, []byte("\n//go:embed ")) {
		return source, nil
	}
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	// A new file set knows none of the old positions, so the printer chooses every line break itself.
	var bare bytes.Buffer
	err = printer.Fprint(&bare, token.NewFileSet(), file)
	return bare.Bytes(), err
}
