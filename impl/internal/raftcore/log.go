package raftcore

import "sort"

// An Entry is one command in the log. The tags are its names in a data folder.
type Entry struct {
	Term    int    `json:"term"`
	Command string `json:"command"`
}

// A raftLog counts its entries from 1. Their terms never fall.
type raftLog struct {
	entries []Entry
	kept    int // this many of the entries are on disk
}

func (l *raftLog) len() int { return len(l.entries) }

// termAt returns 0 where there is no entry.
func (l *raftLog) termAt(index int) int {
	if index < 1 || index > l.len() {
		return 0
	}
	return l.entries[index-1].Term
}

func (l *raftLog) lastTerm() int { return l.termAt(l.len()) }

// after returns up to limit entries that follow index. They are the log's own.
func (l *raftLog) after(index, limit int) []Entry {
	return l.entries[min(index, l.len()):min(index+limit, l.len())]
}

// replaceAfter cuts off what follows index, and appends entries.
func (l *raftLog) replaceAfter(index int, entries ...Entry) {
	l.entries = append(l.entries[:index], entries...)
	l.kept = min(l.kept, index)
}

// lastBelow returns the last index whose term is below term.
func (l *raftLog) lastBelow(term int) int {
	return sort.Search(l.len(), func(i int) bool { return l.entries[i].Term >= term })
}
