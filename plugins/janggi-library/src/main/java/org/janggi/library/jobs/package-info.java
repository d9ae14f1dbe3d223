/** The long jobs: import, export, review in a batch, and repair. */
@NullMarked
package org.janggi.library.jobs;

import org.jspecify.annotations.NullMarked;
