//! Macrocell (`.mc`): a quadtree with each distinct node on a line. It is never expanded.

use super::{
    Draft, Fault, MAX_BLOCKS, MAX_NODES, ReadError, draft::Position, write_notes, written_lines,
};
use crate::{
    Block, Cells, Pattern, Point,
    cells::tree::{LEAF_LEVEL, Tree},
};
use rustc_hash::FxHashMap;
use std::{array, io, io::Write};

/// Golly's y axis points up inside, which puts the root's centre one row below the origin.
const ROOT_CENTRE: Point = Point::new(0, 1);
const MAX_LEVEL: u32 = 124;

/// A line of the file. Node 0 is empty at every level.
enum Node {
    /// Up to 8 by 8 cells, a byte a row.
    Cells(u64),
    /// Too small to be a tree of its own.
    Parts([usize; 4]),
    Tree(Tree),
}

struct Nodes(Vec<(u32, Node)>);

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    let mut nodes = Nodes(vec![(0, Node::Tree(Tree::Empty))]);
    let (lines, mut leaves) = (written_lines(draft.text).skip(1), 0);
    if draft.text.len() > 2 * MAX_NODES
        && let Some(line) = lines.clone().filter(|line| !line.starts_with('#')).nth(MAX_NODES)
    {
        return Err(draft.error(line, Fault::TooManyNodes));
    }
    for line in lines {
        match line.split_once([' ', '\t']).unwrap_or((line, &line[line.len()..])) {
            ("#R", rule) => draft.set_rule(rule.trim())?,
            ("#G", generation) => draft.set_generation(generation.trim())?,
            _ if line.starts_with('#') => draft.add_marked_note(line)?,
            _ => {
                let is_branch = line.starts_with(|c: char| c.is_ascii_digit());
                let node = if is_branch { nodes.branch(draft, line) } else { picture(line) };
                let (level, node) = node.map_err(|fault| draft.error(line, fault))?;
                leaves += u64::from(level == LEAF_LEVEL);
                if leaves > MAX_BLOCKS {
                    return Err(draft.error(line, Fault::TooManyCells));
                }
                nodes.0.push((level, node));
            }
        }
    }
    let root = nodes.0.len() - 1;
    let level = nodes.0[root].0.max(1);
    let corner = Point::new(-1, -1).times(1 << (level - 1));
    let cells = Cells { tree: nodes.tree(root), level: level.max(LEAF_LEVEL), corner };
    draft.pattern.cells = cells.centred_on(Point::ORIGIN);
    draft.position = Position::Stored(ROOT_CENTRE);
    Ok(())
}

fn picture(line: &str) -> Result<(u32, Node), Fault> {
    let (mut cells, mut x, mut y) = (0, 0, 0);
    for mark in line.chars() {
        match mark {
            '$' => (x, y) = (0, y + 1),
            '.' => x += 1,
            '*' if x < 8 && y < 8 => (cells, x) = (cells | 1 << (8 * y + x), x + 1),
            _ => return Err(Fault::Node),
        }
    }
    Ok((3, Node::Cells(cells)))
}

impl Nodes {
    fn branch(&self, draft: &Draft, line: &str) -> Result<(u32, Node), Fault> {
        let mut numbers = line.split_ascii_whitespace().map(|number| number.parse::<u32>().ok());
        let [Some(level @ 1..), Some(nw), Some(ne), Some(sw), Some(se)] =
            array::from_fn(|_| numbers.next()?)
        else {
            return Err(Fault::Node);
        };
        if numbers.next().is_some() {
            return Err(Fault::Node);
        } else if level > MAX_LEVEL {
            return Err(Fault::TooFar);
        } else if level == 1 {
            // Files of many-state rules go down to single cells.
            let cell = |state, bit: u32| Ok(u64::from(draft.is_alive(state)?) << bit);
            return Ok((1, Node::Cells(cell(nw, 0)? | cell(ne, 1)? | cell(sw, 8)? | cell(se, 9)?)));
        }
        let parts = [nw, ne, sw, se].map(|part| part as usize);
        for part in parts.into_iter().filter(|&part| part != 0) {
            if self.0.get(part).ok_or(Fault::UndefinedNode(part))?.0 != level - 1 {
                return Err(Fault::NodeLevel(part));
            }
        }
        let node = match level {
            ..LEAF_LEVEL => Node::Parts(parts),
            LEAF_LEVEL => Node::Tree(self.leaf(level, &Node::Parts(parts))),
            _ => Node::Tree(Tree::branch(level, parts.map(|part| self.tree(part)))),
        };
        Ok((level, node))
    }

    /// A node as a tree. A small one lies in the top-left corner of a leaf.
    fn tree(&self, index: usize) -> Tree {
        match &self.0[index] {
            (_, Node::Tree(tree)) => tree.clone(),
            (level, small) => self.leaf(*level, small),
        }
    }

    fn leaf(&self, level: u32, node: &Node) -> Tree {
        let mut block = [0; 64];
        self.paint(level, node, &mut block, 0);
        Tree::leaf(&block)
    }

    fn paint(&self, level: u32, node: &Node, rows: &mut [u64], x: usize) {
        match node {
            Node::Cells(cells) => {
                rows.iter_mut()
                    .zip(cells.to_le_bytes())
                    .for_each(|(row, byte)| *row |= u64::from(byte) << x);
            }
            Node::Parts(parts) => {
                let half = 1 << (level - 1);
                for (at, &part) in parts.iter().enumerate() {
                    self.paint(
                        level - 1,
                        &self.0[part].1,
                        &mut rows[at / 2 * half..],
                        x + at % 2 * half,
                    );
                }
            }
            Node::Tree(_) => {}
        }
    }
}

pub(super) fn write(pattern: &Pattern, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "[M2] (Hravo)\n#R {}", pattern.rule_spec())?;
    if pattern.generation != 0 {
        writeln!(out, "#G {}", pattern.generation)?;
    }
    write_notes(&pattern.notes, ["#N ", "#O ", "#C "], out)?;
    let cells = pattern.cells.centred_on(pattern.grid.centre() + ROOT_CENTRE);
    let mut writer = Writer { out, numbers: FxHashMap::default(), trees: FxHashMap::default() };
    writer.tree(&cells.tree, cells.level).map(drop)
}

/// What makes a line the same as another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Line {
    Picture([u8; 8]),
    Branch(u32, [u32; 4]),
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    numbers: FxHashMap<Line, u32>,
    trees: FxHashMap<usize, u32>,
}

impl Writer<'_> {
    fn tree(&mut self, tree: &Tree, level: u32) -> io::Result<u32> {
        let number = match (tree, self.trees.get(&tree.id())) {
            (_, Some(&number)) => return Ok(number),
            (Tree::Empty, _) => 0,
            (Tree::Leaf(_), _) => self.part(tree.block(), level, 0, 0)?,
            (Tree::Branch(_), _) => {
                self.branch(level, |writer, at| writer.tree(&tree.children()[at], level - 1))?
            }
        };
        self.trees.insert(tree.id(), number);
        Ok(number)
    }

    fn part(&mut self, block: &Block, level: u32, x: usize, y: usize) -> io::Result<u32> {
        if level == 3 {
            return self.line(Line::Picture(array::from_fn(|row| (block[y + row] >> x) as u8)));
        }
        let half = 1 << (level - 1);
        self.branch(level, |writer, at| {
            writer.part(block, level - 1, x + at % 2 * half, y + at / 2 * half)
        })
    }

    fn branch(
        &mut self,
        level: u32,
        mut child: impl FnMut(&mut Self, usize) -> io::Result<u32>,
    ) -> io::Result<u32> {
        let children = [child(self, 0)?, child(self, 1)?, child(self, 2)?, child(self, 3)?];
        self.line(Line::Branch(level, children))
    }

    /// The number of a node, which is written if it is new.
    fn line(&mut self, line: Line) -> io::Result<u32> {
        if matches!(line, Line::Picture([0, 0, 0, 0, 0, 0, 0, 0]) | Line::Branch(_, [0, 0, 0, 0])) {
            return Ok(0);
        }
        let next = self.numbers.len() as u32 + 1;
        let number = *self.numbers.entry(line).or_insert(next);
        match line {
            _ if number != next => {}
            Line::Branch(level, [nw, ne, sw, se]) => {
                writeln!(self.out, "{level} {nw} {ne} {sw} {se}")?
            }
            Line::Picture(rows) => {
                let mut text = Vec::with_capacity(73);
                for row in &rows[..8 - u64::from_le_bytes(rows).leading_zeros() as usize / 8] {
                    text.extend(
                        (0..8 - row.leading_zeros()).map(|x| b".*"[usize::from(row >> x & 1)]),
                    );
                    text.push(b'$');
                }
                text.push(b'\n');
                self.out.write_all(&text)?;
            }
        }
        Ok(number)
    }
}
