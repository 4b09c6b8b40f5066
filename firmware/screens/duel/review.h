#pragma once

/* Opens the review of the duel that has just ended. */
void review_open(void);
