package main

import (
	"bufio"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// A server is a running `referee serve`.
type server struct {
	process     *exec.Cmd
	folder      string
	addr, token string
	client      *http.Client
}

func startServer(referee string, streams int) (_ *server, err error) {
	s := &server{
		token:  rand.Text(),
		client: &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 10_000}},
	}
	// The system's temporary folder may be in memory, where a flush costs nothing.
	s.folder, err = os.MkdirTemp(".", ".load")
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			_ = os.RemoveAll(s.folder)
		}
	}()
	if referee == "" {
		referee, _ = filepath.Abs(filepath.Join(s.folder, "referee"))
		build := exec.Command("go", "build", "-C", "..", "-o", referee, "./cmd/referee")
		if output, err := build.CombinedOutput(); err != nil {
			return nil, fmt.Errorf("building referee: %w\n%s", err, output)
		}
	}
	s.process = exec.Command(referee, "serve", "--addr", "127.0.0.1:0", "--db", filepath.Join(s.folder, "load.db"),
		"--log-level", "warn", "--max-streams", strconv.Itoa(streams), "--rate", strconv.Itoa(max(streams, 10_000)))
	return s, s.launch()
}

// restart leaves the database as it is, and nothing in memory.
func (s *server) restart() error {
	if err := s.halt(); err != nil {
		return err
	}
	s.process = exec.Command(s.process.Path, s.process.Args[1:]...)
	return s.launch()
}

func (s *server) launch() error {
	s.process.Env, s.process.Stderr = append(os.Environ(), "REFEREE_TOKEN="+s.token), os.Stderr
	out, err := s.process.StdoutPipe()
	if err == nil {
		err = s.process.Start()
	}
	if err != nil {
		return err
	}
	greeting, _ := bufio.NewReader(out).ReadString('\n')
	s.addr = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(greeting)
	if s.addr == "" {
		return errors.Join(errors.New("the server did not start"), s.halt())
	}
	return nil
}

func (s *server) halt() error {
	s.client.CloseIdleConnections()
	return errors.Join(s.process.Process.Signal(os.Interrupt), s.process.Wait())
}

func (s *server) stop() error { return errors.Join(s.halt(), os.RemoveAll(s.folder)) }

// call returns the body of the server's reply. A status that is no success is an error.
func (s *server) call(method, path, token, body string) ([]byte, error) {
	request, err := http.NewRequest(method, "http://"+s.addr+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := s.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode >= http.StatusMultipleChoices {
		return nil, errors.Join(err, fmt.Errorf("%s: %s: %.200s", path, response.Status, data))
	}
	return data, nil
}

func (s *server) post(path, token, body string, reply any) error {
	data, err := s.call(http.MethodPost, path, token, body)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, reply)
}

// metric reads one figure from the server's metrics.
func (s *server) metric(name string) (float64, error) {
	metrics, err := s.call(http.MethodGet, "/metrics", "", "")
	if err != nil {
		return 0, err
	}
	return figure(metrics, name)
}

// peakMemory returns the most megabytes that the process has had resident.
func (s *server) peakMemory() (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	if err != nil {
		return 0, err
	}
	kibibytes, err := figure(status, "VmHWM:")
	return kibibytes * 1024 / 1e6, err
}

func figure(text []byte, name string) (float64, error) {
	found := regexp.MustCompile(`(?m)^` + name + `\s+(\S+)`).FindSubmatch(text)
	if found == nil {
		return 0, fmt.Errorf("no figure is called %s", name)
	}
	return strconv.ParseFloat(string(found[1]), 64)
}
