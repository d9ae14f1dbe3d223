/** Messages, questions, the file chooser and the display of progress. */
@NullMarked
package org.janggi.ui.dialogs;

import org.jspecify.annotations.NullMarked;
