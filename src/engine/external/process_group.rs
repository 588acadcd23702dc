//! Ends a child process, and all that it started, when this program ends for any reason.

use std::io;
use std::process::{Child, Command};

pub(super) use platform::ProcessGroup;

/// The child joins the process group of a shell that waits for a pipe from us to close, and then
/// kills the group. Unlike `PR_SET_PDEATHSIG`, this works on macOS, reaches an engine behind a
/// wrapper script, and does not depend on the thread that started it.
#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    use super::{Child, Command, io};

    pub(in crate::engine::external) struct ProcessGroup(Child);

    impl ProcessGroup {
        pub(in crate::engine::external) fn spawn(
            command: &mut Command,
        ) -> io::Result<(Child, Self)> {
            let watcher = Command::new("/bin/sh")
                .args(["-c", "trap '' HUP INT TERM; read -r line; kill -s KILL -- -$$"])
                .process_group(0)
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()?;
            let process_group = Self(watcher);
            Ok((command.process_group(process_group.0.id().cast_signed()).spawn()?, process_group))
        }
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            // Waiting closes the pipe first. It can fail only if the shell is gone already.
            let _ = self.0.wait();
        }
    }
}

/// The child joins a job, which Windows ends when our handle to it closes.
#[cfg(windows)]
mod platform {
    use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
    use std::os::windows::process::CommandExt;
    use std::ptr;

    use windows_sys::Win32::System::JobObjects::{
        AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
        SetInformationJobObject,
    };
    use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

    use super::{Child, Command, io};

    pub(in crate::engine::external) struct ProcessGroup {
        _job: OwnedHandle,
    }

    impl ProcessGroup {
        pub(in crate::engine::external) fn spawn(
            command: &mut Command,
        ) -> io::Result<(Child, Self)> {
            // SAFETY: both arguments may be null, and the result is null or a handle that we own.
            let job = unsafe {
                HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null()))
            };
            let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
            let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
            limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
            // SAFETY: the handle is open, and the pointer and the size describe `limits`.
            let limited = unsafe {
                SetInformationJobObject(
                    job.as_raw_handle(),
                    JobObjectExtendedLimitInformation,
                    ptr::from_ref(&limits).cast(),
                    size_of_val(&limits) as u32,
                )
            };
            if limited == 0 {
                return Err(io::Error::last_os_error());
            }
            let child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
            // SAFETY: both handles are open. It fails for a child that has ended already, which
            // the caller finds out by reading from it.
            unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) };
            Ok((child, Self { _job: job }))
        }
    }
}
