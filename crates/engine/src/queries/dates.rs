//! Finds years and dates in metadata and file names.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;

use chrono::{Month, NaiveDate};
use corpus::StringArray;

const YEAR_RANGE: RangeInclusive<u32> = 1400..=2100;

/// A resolution that gives fewer distinct periods than this is refined, if the dates allow it.
const MIN_PERIOD_COUNT: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Resolution {
    Year,
    Month,
    Day,
}

/// The order of the fields in a date such as 3/4/2020.
#[derive(Clone, Copy)]
enum FieldOrder {
    DayFirst,
    MonthFirst,
}

/// A year, a month or a day. It is displayed as "2002", "2002-01" or "2002-01-29".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Period {
    year: u32,
    month: Option<u32>,
    /// Only present with `month`.
    day: Option<u32>,
}

impl Period {
    /// Omits a `month` or `day` that is not in the calendar.
    fn new(year: u32, month: u32, day: u32) -> Self {
        let is_valid_day = |day| NaiveDate::from_ymd_opt(year as i32, month, day).is_some();
        Self {
            year,
            month: is_valid_day(1).then_some(month),
            day: is_valid_day(day).then_some(day),
        }
    }

    /// The start of the period in years, with 31 days in every month.
    pub fn to_years(self) -> f64 {
        let [month_index, day_index] =
            [self.month, self.day].map(|field| f64::from(field.unwrap_or(1) - 1));
        f64::from(self.year) + (month_index + day_index / 31.0) / 12.0
    }

    fn resolution(self) -> Resolution {
        match (self.month, self.day) {
            (None, _) => Resolution::Year,
            (Some(_), None) => Resolution::Month,
            (Some(_), Some(_)) => Resolution::Day,
        }
    }

    /// The period of `resolution` that contains this one.
    fn with_resolution(self, resolution: Resolution) -> Self {
        Self {
            year: self.year,
            month: self.month.filter(|_| resolution >= Resolution::Month),
            day: self.day.filter(|_| resolution >= Resolution::Day),
        }
    }
}

impl fmt::Display for Period {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.year)?;
        for field in [self.month, self.day].into_iter().flatten() {
            write!(formatter, "-{field:02}")?;
        }
        Ok(())
    }
}

/// Each value's period. `None` unless at least 80% of the non-empty values contain a date, and
/// there are at least two distinct periods.
pub fn parse_periods(values: &StringArray) -> Option<Vec<Option<Period>>> {
    let (dates, max_resolution) = parse_dates(values);
    let parsed_dates = dates.iter().flatten();
    let nonempty_count = values.iter().filter(|value| !value.trim().is_empty()).count();
    if 5 * parsed_dates.clone().count() < 4 * nonempty_count {
        return None;
    }
    let count_periods = |resolution| {
        let periods = parsed_dates.clone().map(|date| date.with_resolution(resolution));
        periods.collect::<BTreeSet<_>>().len()
    };
    let finest = parsed_dates.clone().map(|date| date.resolution()).min()?.min(max_resolution);
    let resolution = [Resolution::Year, Resolution::Month]
        .into_iter()
        .find(|&resolution| resolution < finest && count_periods(resolution) >= MIN_PERIOD_COUNT)
        .unwrap_or(finest);
    let truncate = |date: &Option<Period>| date.map(|date| date.with_resolution(resolution));
    (count_periods(resolution) > 1).then(|| dates.iter().map(truncate).collect())
}

/// Parses `values` in the field order that gives more valid months. Also returns the finest
/// reliable resolution, which is the year if the order is ambiguous.
fn parse_dates(values: &StringArray) -> (Vec<Option<Period>>, Resolution) {
    let [day_first, month_first] = [FieldOrder::DayFirst, FieldOrder::MonthFirst]
        .map(|order| values.iter().map(|value| parse_date(value, order)).collect::<Vec<_>>());
    let count_months = |dates: &[Option<Period>]| {
        dates.iter().flatten().filter(|date| date.month.is_some()).count()
    };
    match count_months(&day_first).cmp(&count_months(&month_first)) {
        Ordering::Less => (month_first, Resolution::Day),
        Ordering::Equal if day_first != month_first => (day_first, Resolution::Year),
        _ => (day_first, Resolution::Day),
    }
}

/// Finds a date within `text`: 2002, 2002-01-29, 20020129, 29/1/2002, 29 Jan 2002 or
/// January 29, 2002.
fn parse_date(text: &str, order: FieldOrder) -> Option<Period> {
    let numbers: Vec<&str> = text
        .split(|character: char| !character.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .collect();
    let (year_index, year) = numbers
        .iter()
        .enumerate()
        .find_map(|(index, digits)| Some((index, parse_year(digits)?)))?;
    let year_digits = numbers[year_index];
    // The number of at most two digits at `offset` from the year, or 0.
    let parse_field = |offset: isize| {
        let digits = year_index.checked_add_signed(offset).and_then(|index| numbers.get(index));
        digits
            .filter(|digits| digits.len() <= 2)
            .and_then(|digits| digits.parse().ok())
            .unwrap_or(0)
    };
    let is_year_first = || {
        numbers.get(year_index + 1).is_some_and(|next_digits| {
            let mut separators = ['-', '/', '.', '_'].into_iter();
            separators
                .any(|separator| text.contains(&format!("{year_digits}{separator}{next_digits}")))
        })
    };
    let (month, day) = if year_digits.len() == 8 {
        (year_digits[4..6].parse().ok()?, year_digits[6..].parse().ok()?)
    } else if let Some(month) = find_month_name(text) {
        (month.number_from_month(), parse_field(-1))
    } else if parse_field(-2) > 0 {
        match order {
            FieldOrder::DayFirst => (parse_field(-1), parse_field(-2)),
            FieldOrder::MonthFirst => (parse_field(-2), parse_field(-1)),
        }
    } else if is_year_first() {
        (parse_field(1), parse_field(2))
    } else {
        (0, 0)
    };
    Some(Period::new(year, month, day))
}

/// The year of `digits` in the form YYYY or YYYYMMDD.
fn parse_year(digits: &str) -> Option<u32> {
    let year = digits.get(..4).filter(|_| matches!(digits.len(), 4 | 8))?;
    year.parse().ok().filter(|year| YEAR_RANGE.contains(year))
}

/// The month of the first word of at least three letters that is a prefix of an English month name.
fn find_month_name(text: &str) -> Option<Month> {
    let words = text.split(|character: char| !character.is_alphabetic());
    words.filter(|word| word.len() >= 3).find_map(|word| {
        let month: Month = word.get(..3)?.parse().ok()?;
        month.name().get(..word.len())?.eq_ignore_ascii_case(word).then_some(month)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn format_periods(values: &str) -> Option<String> {
        let periods = parse_periods(&values.split('|').collect())?;
        let format =
            |period: Option<Period>| period.map_or("?".to_owned(), |period| period.to_string());
        Some(periods.into_iter().map(format).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn parse_periods_accepts_common_date_formats() {
        for (values, expected) in [
            ("1990|2001.0||2002", "1990 2001 ? 2002"),
            ("talks/1961_kennedy.txt|talks/2009-obama.txt", "1961 2009"),
            ("2020-03-04T10:00:00Z|20200517|2020/6/1", "2020-03-04 2020-05-17 2020-06-01"),
            ("3/4/2020|25/4/2020", "2020-04-03 2020-04-25"),
            ("3/4/2020|4/25/2020", "2020-03-04 2020-04-25"),
            ("3/4/2020|5/6/2021", "2020 2021"),
            ("Tue, 6 Apr 1993 14:02|September 11, 1993", "1993-04-06 1993-09-11"),
            ("May 2020|2020-06-02", "2020-05 2020-06"),
            ("3 SEPT 2020|Market report, 2 Oct 2020", "2020-09-03 2020-10-02"),
            (
                "2001-01-01|2002-01-01|2003-01-01|2004-01-01|2005-01-01|2006-05-01",
                "2001 2002 2003 2004 2005 2006",
            ),
        ] {
            assert_eq!(format_periods(values).as_deref(), Some(expected), "{values}");
        }
    }

    #[test]
    fn parse_periods_omits_fields_that_are_out_of_range() {
        for (values, expected) in [
            ("2020-13-01|2021-01-01", "2020 2021"),
            ("2020-01-32|2020-02-01", "2020-01 2020-02"),
            ("2021-02-29|2021-03-01", "2021-02 2021-03"),
            ("2020-02-29|2020-03-01", "2020-02-29 2020-03-01"),
        ] {
            assert_eq!(format_periods(values).as_deref(), Some(expected), "{values}");
        }
    }

    #[test]
    fn parse_periods_rejects_other_numbers() {
        for values in ["Sonnet 1|Sonnet 2", "51060|19990", "1999|7|12|3000", "2020|2020", "|", ""] {
            assert_eq!(format_periods(values), None, "{values}");
        }
    }
}
