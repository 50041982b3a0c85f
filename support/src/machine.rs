//! What this computer has to offer.

use sysinfo::{MemoryRefreshKind, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Taken for the memory of a system that does not tell.
const MODEST_MEMORY: u64 = 4 << 30;

/// How many bytes a stepper may use unless the user says otherwise: half of what the machine
/// has, or of what this process's container allows.
pub fn default_memory() -> u64 {
    total_memory().unwrap_or(MODEST_MEMORY) / 2
}

fn total_memory() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let container = sysinfo::get_current_pid().ok().and_then(|pid| {
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, nothing);
        system.process(pid).and_then(Process::cgroup_limits)
    });
    let sizes = [Some(system.total_memory()), container.map(|limits| limits.total_memory)];
    sizes.into_iter().flatten().filter(|&bytes| bytes > 0).min()
}
