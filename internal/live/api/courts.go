package api

import (
	"net/http"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/internal/play/games"
)

type courtList struct {
	Courts []live.CourtLink `json:"courts"`
}

type courtQueue struct {
	Name    string         `json:"name"`
	Matches []encodedState `json:"matches" doc:"The unfinished ones in their order, with any in play first."`
}

type grantedCourt struct {
	Grant
	live.CourtLink
}

func (s *Server) listCourts(c *call) error {
	links, err := s.service.CourtLinks(c.r.Context())
	return c.reply(courtList{links}, err)
}

func (s *Server) getCourt(c *call) error {
	name := c.r.PathValue("court")
	queue, err := s.service.Queue(c.r.Context(), name)
	return c.reply(courtQueue{Name: live.CourtName(name, games.Racket), Matches: encodedStates(queue)}, err)
}

func (s *Server) replaceCourtToken(c *call) error {
	court, token, err := s.service.ReplaceCourtToken(c.r.Context(), c.r.PathValue("court"))
	if err != nil {
		return err
	}
	s.options.Logger.Info("replaced a court's token", "link", court.LinkID)
	return c.sendJSON(http.StatusOK, grantedCourt{grant(s.origins(c)[0], "court", court.Name, token), court})
}

func (s *Server) restoreCourtToken(c *call) error {
	if err := s.service.RestoreCourtToken(c.r.Context(), c.r.PathValue("court")); err != nil {
		return err
	}
	return s.listCourts(c)
}
