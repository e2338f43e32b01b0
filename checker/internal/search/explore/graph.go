package explore

import "slices"

// decide judges the idioms on the whole graph, from its initial states. A violation goes before what cannot be decided.
func (t *temporal) decide(roots []*node) *finding {
	var cyclic []idiom
	for i, idiom := range t.idioms {
		hasP := func(n *node) bool { return n.vertex.marks[i].p }
		if idiom.q != nil {
			afterP := reach(slices.DeleteFunc(reach(roots, nil).order, func(n *node) bool { return !hasP(n) }), nil)
			if end := afterP.first(func(n *node) bool { return n.vertex.marks[i].notQ }); end != nil {
				return idiom.violation(end, t.broken, nil)
			}
			continue
		}
		beforeP := reach(roots, hasP)
		if end := beforeP.first(func(n *node) bool { return n.vertex.marks[i].atRest }); end != nil {
			return idiom.violation(end, PropertyViolated, nil)
		}
		if beforeP.hasCycle() {
			cyclic = append(cyclic, idiom)
		}
	}
	for _, idiom := range cyclic {
		if found := t.skip(idiom.name, idiom.at, "<>P is decided only where the states before P form no cycle, and here they do"); found != nil {
			return found
		}
	}
	return nil
}

// A region is the states that some states lead to.
type region struct {
	order []*node         // the nearest first
	via   map[*node]*node // for each, the one before it; nil for those that it starts from
}

// reach keeps out of the states that avoid, if given, is true of.
func reach(from []*node, avoid func(*node) bool) region {
	r := region{via: map[*node]*node{}}
	enter := func(nodes []*node, via *node) {
		for _, n := range nodes {
			if _, known := r.via[n]; !known && (avoid == nil || !avoid(n)) {
				r.order, r.via[n] = append(r.order, n), via
			}
		}
	}
	enter(from, nil)
	for i := 0; i < len(r.order); i++ {
		enter(r.order[i].vertex.next, r.order[i])
	}
	return r
}

// first returns the end of a behaviour that goes through the region to the nearest state that is wanted, or nil.
func (r region) first(wanted func(*node) bool) *node {
	i := slices.IndexFunc(r.order, wanted)
	if i < 0 {
		return nil
	}
	n := r.order[i]
	end := &node{state: n.state}
	link := end
	for ; r.via[n] != nil; link = link.parent {
		n = r.via[n]
		link.parent = &node{state: n.state}
	}
	link.parent = n.parent
	return end
}

// hasCycle takes away states that nothing leads to, and reports whether any are left.
func (r region) hasCycle() bool {
	entries := map[*node]int{}
	for _, n := range r.order {
		for _, next := range n.vertex.next {
			entries[next]++
		}
	}
	free := slices.DeleteFunc(slices.Clone(r.order), func(n *node) bool { return entries[n] > 0 })
	for i := 0; i < len(free); i++ {
		for _, next := range free[i].vertex.next {
			entries[next]--
			if _, inside := r.via[next]; inside && entries[next] == 0 {
				free = append(free, next)
			}
		}
	}
	return len(free) < len(r.order)
}
