//! A position in PDN text, with methods that skip filler, comments and variations.

use super::{
    error::{PdnError, PdnErrorKind, error_at},
    tokens::{is_filler, strip_sign},
};

const MAX_NESTING: usize = 64;

#[derive(Clone, Copy)]
pub struct PdnCursor<'a> {
    pub rest: &'a str,
    pub line: usize,
}

impl<'a> PdnCursor<'a> {
    /// Moves to `rest`, a suffix of the text, and returns the text skipped.
    pub fn advance_to(&mut self, rest: &'a str) -> &'a str {
        let passed = &self.rest[..self.rest.len() - rest.len()];
        self.line += passed.matches('\n').count();
        self.rest = rest;
        passed
    }

    pub fn skip_line(&mut self) {
        self.advance_to(&self.rest[self.rest.find('\n').unwrap_or(self.rest.len())..]);
    }

    /// Also skips from a `%` between tokens to the end of its line, which PDN reserves for
    /// programs.
    pub fn skip_filler(&mut self) {
        self.advance_to(self.rest.trim_start_matches(is_filler));
        while self.rest.starts_with('%') {
            self.skip_line();
            self.advance_to(self.rest.trim_start_matches(is_filler));
        }
    }

    /// Skips signs, comments and variations. Returns whether there was a blank line among them.
    pub fn skip_annotations(&mut self) -> bool {
        let mut has_blank_line = false;
        loop {
            let line = self.line;
            self.skip_filler();
            has_blank_line |= self.line > line + 1;
            match strip_sign(self.rest) {
                Some(rest) => self.rest = rest,
                None if matches!(self.take_comment_or_variation(), Ok(Some(_))) => {}
                None => return has_blank_line,
            }
        }
    }

    /// Consumes the comment or variation at the cursor, if there is one.
    pub fn take_comment_or_variation(&mut self) -> Result<Option<&'a str>, PdnError> {
        let start = self.rest;
        match start.chars().next() {
            Some('{') => self.skip_comment()?,
            Some('(') => self.skip_variation()?,
            Some(';') => self.skip_line(),
            _ => return Ok(None),
        }
        Ok(Some(&start[..start.len() - self.rest.len()]))
    }

    fn skip_comment(&mut self) -> Result<(), PdnError> {
        let (_, rest) = self
            .rest
            .split_once('}')
            .ok_or_else(|| error_at(self.line, PdnErrorKind::UnclosedComment))?;
        self.advance_to(rest);
        Ok(())
    }

    fn skip_variation(&mut self) -> Result<(), PdnError> {
        let (first_line, mut depth) = (self.line, 0);
        loop {
            let passed =
                self.advance_to(self.rest.trim_start_matches(|letter| !"(){;%".contains(letter)));
            let starts_line = passed.trim_end_matches([' ', '\t']).ends_with('\n');
            match self.rest.chars().next() {
                None => return Err(error_at(first_line, PdnErrorKind::UnclosedVariation)),
                Some('{') => self.skip_comment()?,
                Some(';') => self.skip_line(),
                Some('%') if starts_line => self.skip_line(),
                Some('%') => self.rest = &self.rest[1..],
                Some(bracket) => {
                    self.rest = &self.rest[1..];
                    depth = if bracket == '(' { depth + 1 } else { depth - 1 };
                }
            }
            if depth > MAX_NESTING {
                return Err(error_at(self.line, PdnErrorKind::DeepVariations));
            } else if depth == 0 {
                return Ok(());
            }
        }
    }
}
