/** SaveJobs and exporting, and the care of unsaved changes. */
@NullMarked
package org.janggi.files.save;

import org.jspecify.annotations.NullMarked;
