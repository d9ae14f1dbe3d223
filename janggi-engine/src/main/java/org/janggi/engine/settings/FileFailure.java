package org.janggi.engine.settings;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;
import org.openide.util.NbBundle.Messages;

/** Words for a failure to read or write. The message of the file system's own exceptions is often just a path. */
@Messages({
    "missingFile=There is no such file or folder.",
    "accessDenied=You do not have permission to use this file or its folder.",
    "notAFolder=A file stands where a folder is needed.",
    "notText=The file is damaged: it holds bytes that are not text."
})
public final class FileFailure {
    private FileFailure() {}

    /** The cause, as a sentence that does not name the file. */
    public static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return Bundle.missingFile();
        } else if (failure instanceof AccessDeniedException) {
            return Bundle.accessDenied();
        } else if (failure instanceof NotDirectoryException || failure instanceof FileAlreadyExistsException) {
            return Bundle.notAFolder();
        } else if (failure instanceof CharacterCodingException) {
            return Bundle.notText();
        } else if (failure instanceof FileSystemException system && system.getReason() != null) {
            return system.getReason();
        }
        return Objects.requireNonNullElse(failure.getLocalizedMessage(), failure.toString());
    }
}
