package journal

import (
	"cmp"
	"sync"
)

// A Shared is a journal that several goroutines write to, such as a log.
// A failure to write does not stop them, and is reported by Close.
type Shared struct {
	mutex   sync.Mutex
	journal *Journal
	err     error
}

// OpenShared opens a file, and prepares it.
func OpenShared(file File, format Format) (*Shared, error) {
	j, err := Open(file, format)
	if err != nil {
		return nil, err
	}
	if err := j.Prepare(); err != nil {
		return nil, cmp.Or(err, j.Close())
	}
	return &Shared{journal: j}, nil
}

func (s *Shared) Write(data []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	_, err := s.journal.Write(data)
	s.err = cmp.Or(s.err, err)
	return len(data), nil
}

// Close returns the first failure, if there was any.
func (s *Shared) Close() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return cmp.Or(s.err, s.journal.Close())
}
