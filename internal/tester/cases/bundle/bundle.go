// Package bundle writes the catalogue as a zip file of programs, and verifies such a file by building
// and running them.
package bundle

import (
	"archive/zip"
	"io"
	"time"

	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/contract"
)

// index is the file that has the whole export.
const index = "catalogue.json"

// A File is one file of a bundle.
type File struct {
	Name string
	Data []byte
}

// Programs returns the three programs of a case, each as ID/ROLE/main.go.
func Programs(o cases.Observation) (files []File) {
	for _, run := range o.Runs {
		files = append(files, File{o.ID + "/" + string(run.Role) + "/main.go", []byte(run.Source)})
	}
	return files
}

// filesOf returns all the files in a case's folder.
func filesOf(o cases.Observation) []File {
	var fixtures []byte
	for _, fixture := range o.Fixtures {
		fixtures = append(fixtures, contract.JSON(fixture)...)
		fixtures = append(fixtures, '\n')
	}
	return append(Programs(o),
		File{o.ID + "/contract.txt", []byte(o.Statement)},
		File{o.ID + "/fixtures.jsonl", fixtures},
		File{o.ID + "/observation.json", cases.Indented(o)})
}

// Write writes the export, and a folder for each case.
func Write(out io.Writer, export cases.Export) error {
	files := []File{{index, cases.Indented(export)}}
	var made time.Time
	for _, o := range export.Cases {
		files = append(files, filesOf(o)...)
		made = o.Observed
	}
	archive := zip.NewWriter(out)
	for _, file := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: made})
		if err != nil {
			return err
		}
		if _, err := entry.Write(file.Data); err != nil {
			return err
		}
	}
	return archive.Close()
}
