//! Validation of fields. Every field is looked at, so that an invalid one outranks one past a limit.

use glam::{DVec3, Quat};

use super::{
    error::{Error, Result, Rule, m3_errorInvalid, m3_errorLimit},
    limits::M3_POSITION_LIMIT,
};

/// Collects the refusal that a run of checks ends in. Fields are named as the header names them.
#[derive(Default)]
pub struct Check(Option<Error>);

impl Check {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn finish(&mut self) -> Result {
        self.0.take().map_or(Ok(()), Err)
    }

    /// Takes in the outcome of another check.
    pub fn also(&mut self, outcome: Result) -> &mut Self {
        if let Err(error) = outcome {
            let outranks = |held: &Error| held.code() == m3_errorLimit && error.code() != m3_errorLimit;
            if self.0.as_ref().is_none_or(outranks) {
                self.0 = Some(error);
            }
        }
        self
    }

    /// Invalid unless `holds`.
    pub fn require(&mut self, holds: bool, message: &'static str) -> &mut Self {
        self.also(if holds { Ok(()) } else { Err(Error::invalid(message)) })
    }

    /// Invalid unless `valid`, then past a limit unless `bounded`.
    pub fn field(
        &mut self,
        field: &'static str,
        value: f64,
        rule: Rule,
        valid: bool,
        bounded: bool,
    ) -> &mut Self {
        if valid && bounded {
            return self;
        }
        let code = if valid { m3_errorLimit } else { m3_errorInvalid };
        self.also(Err(Error::Field { code, field, value, rule }))
    }

    pub fn within(&mut self, field: &'static str, value: impl Into<f64>, limit: impl Into<f64>) -> &mut Self {
        let (value, limit) = (value.into(), limit.into());
        self.field(field, value, Rule::Within(limit), !value.is_nan(), value.abs() <= limit)
    }

    pub fn positive(
        &mut self,
        field: &'static str,
        value: impl Into<f64>,
        limit: impl Into<f64>,
    ) -> &mut Self {
        let (value, limit) = (value.into(), limit.into());
        self.field(field, value, Rule::Positive(limit), value > 0.0, value <= limit)
    }

    /// Invalid under `least`, past a limit over `limit`.
    pub fn between<T: Into<f64>>(&mut self, field: &'static str, value: T, least: T, limit: T) -> &mut Self {
        let (value, least, limit) = (value.into(), least.into(), limit.into());
        self.field(field, value, Rule::Between(least, limit), value >= least, value <= limit)
    }

    /// For a range that is the field's whole meaning, such as an enum's: invalid on either side.
    pub fn domain<T: Into<f64>>(&mut self, field: &'static str, value: T, least: T, most: T) -> &mut Self {
        let (value, least, most) = (value.into(), least.into(), most.into());
        self.field(field, value, Rule::Between(least, most), (least..=most).contains(&value), true)
    }

    /// For a rate with no published limit: an infinity is invalid.
    pub fn rate(&mut self, field: &'static str, value: f32) -> &mut Self {
        self.field(
            field,
            value.into(),
            Rule::Text("finite, and 0 or more"),
            value >= 0.0 && value.is_finite(),
            true,
        )
    }

    /// Bounds each component.
    pub fn vector(
        &mut self,
        field: &'static str,
        value: impl Into<DVec3>,
        limit: impl Into<f64>,
    ) -> &mut Self {
        let (value, limit) = (value.into(), limit.into());
        self.within(field, value.x, limit).within(field, value.y, limit).within(field, value.z, limit)
    }

    pub fn position(&mut self, field: &'static str, value: impl Into<DVec3>) -> &mut Self {
        self.vector(field, value, M3_POSITION_LIMIT)
    }

    pub fn rotation(&mut self, field: &'static str, value: impl Into<Quat>) -> &mut Self {
        let length = value.into().as_dquat().length();
        let rule = Rule::Text("of length 1, within 1 percent (the figure is its length)");
        self.field(field, length, rule, (0.99..=1.01).contains(&length), true)
    }

    pub fn cookie(&mut self, found: i32, expected: i32, default_call: &'static str) -> &mut Self {
        self.also(if found == expected { Ok(()) } else { Err(Error::Cookie(default_call)) })
    }

    pub fn reserved(&mut self, words: &[u32]) -> &mut Self {
        self.require(words.iter().all(|&word| word == 0), "reserved must be all zero")
    }
}

/// Checks every element of the array called `name`.
pub fn check_each<T>(name: &str, elements: &[T], check: impl Fn(&T) -> Result) -> Result {
    let mut all = Check::new();
    for (index, element) in elements.iter().enumerate() {
        all.also(check(element).map_err(|error| error.in_element(name, index)));
    }
    all.finish()
}

/// The same for an array of at most `limit` elements.
pub fn check_list<T>(name: &str, elements: &[T], limit: i32, check: impl Fn(&T) -> Result) -> Result {
    if elements.len() > limit as usize {
        return Err(Error::limit(format!("{name} has {} elements; it may have {limit}", elements.len())));
    }
    check_each(name, elements, check)
}
