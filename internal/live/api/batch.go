package api

import (
	"github.com/referee/referee/internal/live"
)

// maxBatchBody has room for the longest log, at 100 bytes an event.
const maxBatchBody = 2 << 20

func (s *Server) addBatch(c *call) error {
	var batch live.Batch
	if err := c.decodeUpTo(maxBatchBody, &batch); err != nil {
		return err
	}
	present, added, err := s.service.SubmitAll(c.r.Context(), c.r.PathValue("id"), c.token(), batch)
	// A batch that adds nothing counts once, unless it was empty.
	for range max(added, min(len(batch.Events), 1)) {
		s.metrics.countEvent(live.Receipt{Repeat: added == 0}, err)
	}
	return c.sendChanged(present, err)
}
