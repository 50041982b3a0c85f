# Why a file cannot be opened or saved. Each cause follows a colon.

file-cannot-open = Cannot open { $file }: { $cause }
file-cannot-save = Cannot save { $file }: { $cause }
file-is-folder = it is a folder
file-not-allowed = permission is denied
file-disk-full = the disk is full
file-disk-read-only = the disk is read-only
file-old-file-kept = { $cause }; the old file is unchanged
file-read-only = the file is read-only
file-missing = there is no such file or folder
file-no-folder = there is no folder { $folder }
file-bad-name = the name is too long or not allowed
file-too-large = the file is larger than the limit of { $limit }
file-malformed = line { $line }, column { $column }: this is not text in { $name }
file-name-the-encoding = name its encoding, as in --encoding { $name }
