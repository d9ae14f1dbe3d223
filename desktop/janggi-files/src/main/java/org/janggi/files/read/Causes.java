package org.janggi.files.read;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.openide.util.NbBundle.Messages;

/** Words for a failure. Those of the file system's own exceptions are often just a path. */
@Messages("accessDenied=You do not have permission to use this file or its folder.")
public final class Causes {
    private Causes() {}

    public static String of(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return Bundle.missingFile();
        } else if (failure instanceof AccessDeniedException) {
            return Bundle.accessDenied();
        } else if (failure instanceof FileSystemException system && system.getReason() != null) {
            return system.getReason();
        }
        return Objects.requireNonNullElse(failure.getLocalizedMessage(), failure.toString());
    }
}
