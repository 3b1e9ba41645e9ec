package api

import (
	"cmp"
	"fmt"
	"mime"
	"net/http"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/live"
)

var mediaTypes = map[live.Format]string{live.PGN: pgnType, live.JSONLines: linesType, live.CSV: csvType}

type exportParameters struct {
	Format live.Format `query:"format" enum:"pgn,jsonl,csv"`
}

func (s *Server) exportMatch(c *call, p *exportParameters) error {
	match, err := s.match(c)
	if err != nil {
		return err
	}
	return c.sendFile(match.Export(p.Format))
}

// exportAll waits its turn, since anyone may ask for it and it replays every match. Checks cannot hold it up.
func (s *Server) exportAll(c *call, p *exportParameters) error {
	leave, err := s.exports.enter()
	if err != nil {
		return err
	}
	defer leave()
	return c.sendFile(s.service.ExportAll(c.r.Context(), cmp.Or(p.Format, live.CSV)))
}

// unfitForAName finds the characters that are invisible, or that some file system refuses in a name.
var unfitForAName = lazy.Regexp(`\s*[/\\:*?"<>|\p{Cf}]+\s*`)

// maxFileName, in characters, keeps a name within 255 bytes.
const maxFileName = 60

func (c *call) sendFile(file live.File, err error) error {
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%.*s.%s", maxFileName, unfitForAName().ReplaceAllString(file.Name, "-"), file.Format)
	c.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	return c.send(http.StatusOK, mediaTypes[file.Format], file.Content)
}
