//! `hravo add` and `hravo mul`

#[derive(clap::Args)]
#[group(skip)]
pub struct AddArgs {}

impl AddArgs {
    pub(crate) fn run(self) -> anyhow::Result<crate::Answer> {
        Ok(crate::Answer::None("this command is not built yet".into()))
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub struct MulArgs {}

impl MulArgs {
    pub(crate) fn run(self) -> anyhow::Result<crate::Answer> {
        Ok(crate::Answer::None("this command is not built yet".into()))
    }
}
