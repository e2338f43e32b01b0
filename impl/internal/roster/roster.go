// Package roster reads and writes the file that lists a cluster's processes.
// Each line holds a name and a host:port; # starts a comment.
package roster

import (
	"errors"
	"fmt"
	"net"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Member is one process.
type Member struct {
	ID   string
	Addr string
}

// AnyPort reports whether the member's port is 0, which stands for any free one.
func (m Member) AnyPort() bool {
	_, port, _ := net.SplitHostPort(m.Addr)
	return strings.Trim(port, "0") == ""
}

// A Roster lists processes in the order of the file. No ID occurs twice.
type Roster []Member

// Names returns the IDs n1, n2 and so on, count of them.
func Names(count int) []string {
	names := make([]string, count)
	for i := range names {
		names[i] = "n" + strconv.Itoa(i+1)
	}
	return names
}

// Load reads the file at path.
func Load(path string) (Roster, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text := strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(string(data))
	var r Roster
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		if err := r.addLine(line); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
	}
	if len(r) == 0 {
		return nil, fmt.Errorf("%s lists no process; each line holds a name and a host:port", path)
	}
	return r, nil
}

func (r *Roster) addLine(line string) error {
	if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
		return errors.New("the file is not UTF-8 text")
	}
	switch words := strings.Fields(line); len(words) {
	case 0:
		return nil
	case 2:
		return r.Add(Member{ID: words[0], Addr: words[1]})
	default:
		return fmt.Errorf("want a name and a host:port, found %.80q", strings.TrimSpace(line))
	}
}

// Add appends m, unless it is malformed or clashes with an earlier member.
// Several members may have port 0.
func (r *Roster) Add(m Member) error {
	if m.ID == "" || strings.ContainsFunc(m.ID+m.Addr, func(c rune) bool { return !unicode.IsPrint(c) }) {
		return fmt.Errorf("process %q at %q: want a name and an address of printable characters", m.ID, m.Addr)
	}
	_, portText, err := net.SplitHostPort(m.Addr)
	if err != nil {
		return fmt.Errorf("process %s: %w", m.ID, err)
	}
	if _, err := strconv.ParseUint(portText, 10, 16); err != nil {
		return fmt.Errorf("process %s: port %q is not a number from 0 to 65535", m.ID, portText)
	}
	for _, earlier := range *r {
		if earlier.ID == m.ID {
			return fmt.Errorf("process %s is listed twice", m.ID)
		}
		if earlier.Addr == m.Addr && !m.AnyPort() {
			return fmt.Errorf("processes %s and %s have the same address, %s", earlier.ID, m.ID, m.Addr)
		}
	}
	*r = append(*r, m)
	return nil
}

// Save writes the file at path.
func (r Roster) Save(path string) error {
	var text strings.Builder
	for _, m := range r {
		fmt.Fprintf(&text, "%s %s\n", m.ID, m.Addr)
	}
	return os.WriteFile(path, []byte(text.String()), 0o666)
}

// IDs returns the members' IDs in order.
func (r Roster) IDs() []string {
	ids := make([]string, len(r))
	for i, m := range r {
		ids[i] = m.ID
	}
	return ids
}

// Find returns the member with that ID.
func (r Roster) Find(id string) (Member, error) {
	i := slices.IndexFunc(r, func(m Member) bool { return m.ID == id })
	if i < 0 {
		return Member{}, fmt.Errorf("no process is named %q; the configuration lists %s", id, strings.Join(r.IDs(), ", "))
	}
	return r[i], nil
}
