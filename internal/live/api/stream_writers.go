package api

import (
	"bytes"
	"net"
	"net/http"
	"net/http/httputil"
	"sync"
	"time"
)

// A streamWriter carries a stream's text to one viewer. One who takes nothing for
// transferTimeout makes send fail.
type streamWriter func(text []byte) error

// flush is the streamWriter of an ordinary response, and works for any protocol.
func (c *call) flush(text []byte) error {
	control := http.NewResponseController(c.w)
	_ = control.SetWriteDeadline(time.Now().Add(transferTimeout)) // a writer with no deadlines can still stream
	if _, err := c.w.Write(text); err != nil {
		return err
	}
	return control.Flush()
}

// A rawWriter writes to an HTTP/1.1 connection that was taken over from net/http. Left with net/http, each
// viewer would take twice the memory, and garbage collections, which delay every scoreboard, twice as long.
type rawWriter struct {
	conn net.Conn
	// head is the response's header, until it has been sent.
	head []byte
}

// hijack returns nil where the connection cannot be had, as in HTTP/2, or
// belongs to another http.Server, which could then no longer close it.
func (s *Server) hijack(c *call) *rawWriter {
	if !s.serving || c.r.Proto != "HTTP/1.1" {
		return nil
	}
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\nConnection: close\r\nTransfer-Encoding: chunked\r\n")
	_ = c.w.Header().Write(head) // a buffer takes all
	conn, _, err := http.NewResponseController(c.w).Hijack()
	if err != nil {
		return nil
	}
	return &rawWriter{conn: conn, head: append(head.Bytes(), "\r\n"...)}
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func borrowBuffer() *bytes.Buffer {
	buffer := buffers.Get().(*bytes.Buffer)
	buffer.Reset()
	return buffer
}

// send writes text as one chunk, in one call to the system.
func (w *rawWriter) send(text []byte) error {
	framed := borrowBuffer()
	defer buffers.Put(framed)
	framed.Write(w.head)
	w.head = nil
	_, _ = httputil.NewChunkedWriter(framed).Write(text)
	return w.write(framed.Bytes(), transferTimeout)
}

func (w *rawWriter) write(data []byte, timeout time.Duration) error {
	err := w.conn.SetWriteDeadline(time.Now().Add(timeout))
	if err == nil {
		_, err = w.conn.Write(data)
	}
	return err
}

// hangUp returns a channel that is closed when the viewer closes the connection, or sends anything on it.
func (w *rawWriter) hangUp() <-chan struct{} {
	gone := make(chan struct{})
	go func() {
		defer close(gone)
		if w.conn.SetReadDeadline(time.Time{}) == nil {
			_, _ = w.conn.Read(make([]byte, 1))
		}
	}()
	return gone
}

// close ends the body, unless a failed send has left it in the middle of a chunk.
func (w *rawWriter) close(whole bool) {
	if whole {
		_ = w.write([]byte("0\r\n\r\n"), time.Second)
	}
	w.conn.Close()
}
