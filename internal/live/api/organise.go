package api

import (
	"net/http"

	"github.com/referee/referee/internal/live"
)

// A Grant hands a match or a court to an umpire. It cannot be asked for again, only replaced.
type Grant struct {
	Token string `json:"token,omitempty"`
	Link  string `json:"link,omitempty" doc:"Opens the umpire's page, with the token in its fragment."`
}

type grantedMatch struct {
	Grant
	live.State
}

// CreateParameters are exported because huma ignores an embedded struct that is not.
type CreateParameters struct {
	Key string `header:"Idempotency-Key" doc:"Any unique text. A repeat of the request with it creates nothing."`
}

func (s *Server) createMatch(c *call, p *CreateParameters) error {
	var setup live.Setup
	if err := c.decode(&setup); err != nil {
		return err
	}
	match, err := s.service.Create(c.r.Context(), setup, p.Key)
	if err != nil {
		return err
	}
	s.countCreation(match)
	c.w.Header().Set("Location", "/v1/matches/"+match.ID())
	return c.sendState(http.StatusCreated, grant(s.origins(c)[0], "match", match.ID(), match.Token), match.Snapshot)
}

func (s *Server) countCreation(match live.Creation) {
	if !match.Repeat {
		s.metrics.matches.Inc()
		s.options.Logger.Info("created a match", "match", match.ID())
	}
}

type importParameters struct {
	CreateParameters
	Names []string `query:"name,explode" doc:"A player whose name looks like a match's winner. May be repeated."`
	Again bool     `query:"again" doc:"Create even the rows that seem to be there already."`
}

func (p *importParameters) orderOfPlay(c *call) (live.OrderOfPlay, error) {
	table, err := c.body(live.MaxImportBytes)
	return live.OrderOfPlay{Table: table, Names: p.Names, Again: p.Again, Key: p.Key}, err
}

type importedMatches struct {
	Matches  []encodedGrant `json:"matches" doc:"In the order of the rows."`
	Existing []string       `json:"existing,omitempty" doc:"The ids of those that were there already."`
	Unread   []string       `json:"unread_columns,omitempty" doc:"The columns that were passed over."`
}

// An encodedGrant is a grantedMatch whose state a snapshot has encoded.
type encodedGrant encodedState

func (s *Server) previewImport(c *call, p *importParameters) error {
	order, err := p.orderOfPlay(c)
	if err != nil {
		return err
	}
	return c.reply(s.service.Preview(c.r.Context(), order))
}

func (s *Server) importMatches(c *call, p *importParameters) error {
	order, err := p.orderOfPlay(c)
	if err != nil {
		return err
	}
	imported, err := s.service.Import(c.r.Context(), order)
	if err != nil {
		return err
	}
	reply := importedMatches{Existing: imported.Existing, Unread: imported.Unread}
	origin := s.origins(c)[0]
	for _, match := range imported.Matches {
		s.countCreation(match)
		granted := grant(origin, "match", match.ID(), match.Token)
		reply.Matches = append(reply.Matches, encodedGrant{withState(granted, match.Snapshot)})
	}
	return c.sendJSON(http.StatusCreated, reply)
}

type withdrawal struct {
	Matches []string `json:"matches" doc:"Their ids."`
}

type withdrawn struct {
	Count int `json:"withdrawn"`
}

func (s *Server) withdrawMatches(c *call, asked withdrawal) error {
	err := s.service.Withdraw(c.r.Context(), asked.Matches)
	return c.reply(withdrawn{len(asked.Matches)}, err)
}

func (s *Server) restoreToken(c *call) error {
	return c.sendMatch(s.service.RestoreToken(c.r.Context(), c.r.PathValue("id")))
}

func (s *Server) removeResult(c *call) error {
	return c.sendMatch(s.service.RemoveResult(c.r.Context(), c.r.PathValue("id")))
}

func (s *Server) replaceToken(c *call) error {
	match, token, err := s.service.ReplaceToken(c.r.Context(), c.r.PathValue("id"))
	if err != nil {
		return err
	}
	s.options.Logger.Info("replaced a match's token", "match", match.ID())
	return c.sendState(http.StatusOK, grant(s.origins(c)[0], "match", match.ID(), token), match)
}

func (s *Server) editMatch(c *call, edit live.Edit) error {
	return c.sendMatch(s.service.Edit(c.r.Context(), c.r.PathValue("id"), edit))
}

func (s *Server) enterResult(c *call, result live.Result) error {
	return c.sendMatch(s.service.EnterResult(c.r.Context(), c.r.PathValue("id"), result))
}
