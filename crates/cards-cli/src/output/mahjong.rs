//! Mahjong rules and an analysed hand.

use std::rc::Rc;

use anyhow::Result;
use cards_render::mahjong::render_analysis;
use cards_text::mahjong::{format_analysis, format_presets};
use mahjong_tiles::analysis::{Analyzer, HandReport};
use mahjong_tiles::{Preset, Rules};
use serde::{Serialize, Serializer};

use crate::args::output::Format;
use crate::output::writer::Output;

pub fn write_rules(rules: &Rules, output: &mut Output) -> Result<()> {
    output.write_without_picture(rules, |rules, _| rules.to_toml())
}

pub fn write_presets(output: &mut Output) -> Result<()> {
    if output.format == Format::Json {
        return Preset::ALL.iter().try_for_each(|preset| write_rules(&preset.rules(), output));
    }
    output.write_raw(&format_presets(&output.style))
}

#[derive(Serialize)]
pub struct Analysis {
    #[serde(rename = "rules", serialize_with = "serialize_rules_name")]
    pub analyzer: Rc<Analyzer>,
    #[serde(flatten)]
    pub report: HandReport,
}

fn serialize_rules_name<S: Serializer>(analyzer: &Analyzer, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&analyzer.rules().spec().name)
}

pub fn write_analysis(analysis: &Analysis, output: &mut Output) -> Result<()> {
    output.write(
        analysis,
        |Analysis { analyzer, report }, style| format_analysis(report, analyzer.rules(), style),
        |Analysis { analyzer, report }, language| render_analysis(report, analyzer.rules(), language),
    )
}
