//! `hravo life play`

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<crate::Answer> {
        Ok(crate::Answer::None("this command is not built yet".into()))
    }
}
