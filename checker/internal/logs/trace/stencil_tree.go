package trace

// A stencilTree holds stencils by their common beginnings, so that one pass over a line finds its stencil and its blanks.
type stencilTree struct {
	text string // what all stencils here go on with

	// What may follow the text. Whether a place has a blank, and of which kind, depends only on what comes before it.
	kind       blankKind
	afterBlank *stencilTree
	branches   []branch
	stencil    *stencil // the one that ends here
}

type branch struct {
	first byte // of the tree's text
	tree  *stencilTree
}

// find appends the blanks of a line, and returns its stencil or nil. It checks each blank and nothing else: as the
// stencil is that of a valid event, so is the line.
func (t *stencilTree) find(line []byte, blanks []blank) (*stencil, []blank) {
	for at := 0; t != nil; {
		end := at + len(t.text)
		if end > len(line) || string(line[at:end]) != t.text {
			break
		}
		if at = end; at == len(line) {
			return t.stencil, blanks
		}
		if t.afterBlank != nil {
			b := blank{start: at, kind: t.kind}
			if b.read(line); b.end > 0 {
				t, at, blanks = t.afterBlank, b.end, append(blanks, b)
				continue
			}
		}
		t = t.branch(line[at])
	}
	return nil, blanks
}

func (t *stencilTree) branch(first byte) *stencilTree {
	for _, b := range t.branches {
		if b.first == first {
			return b.tree
		}
	}
	return nil
}

// add gives a line a stencil if it has none, and returns about how many bytes that took.
func (t *stencilTree) add(line *cutLine) (size int) {
	text, at := string(line.text), 0 // one copy, which the new trees share
	for _, b := range line.blanks[1:] {
		if t = t.follow(text[at:b.start]); t.afterBlank == nil {
			t.kind, t.afterBlank = b.kind, new(stencilTree)
		}
		t, at = t.afterBlank, b.end
	}
	if t = t.follow(text[at:]); t.stencil != nil {
		return 0
	}
	t.stencil = &stencil{values: line.values}
	return len(text) + treeSize*(len(line.blanks)+1) + stencilSize
}

const treeSize, stencilSize = 64, 256

// follow returns the tree whose text ends where this text does, having begun with t's. It makes what is missing.
func (t *stencilTree) follow(text string) *stencilTree {
	for {
		if t.text == "" && t.branches == nil { // a new tree
			t.text = text
			return t
		}
		common := 0
		for common < min(len(text), len(t.text)) && text[common] == t.text[common] {
			common++
		}
		if common < len(t.text) {
			rest := *t
			rest.text = t.text[common:]
			*t = stencilTree{text: t.text[:common], branches: []branch{{rest.text[0], &rest}}}
		}
		if text = text[common:]; len(text) == 0 {
			return t
		}
		next := t.branch(text[0])
		if next == nil {
			next = new(stencilTree)
			t.branches = append(t.branches, branch{text[0], next})
		}
		t = next
	}
}
