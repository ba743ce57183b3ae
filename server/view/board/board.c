#include "view/board/board.h"

void board_view_refresh(struct viewer *viewer)
{
    (void)viewer;
}

void board_view_forget(struct viewer *viewer)
{
    (void)viewer;
}

bool board_view_take_prose(struct viewer *viewer, const char *text, size_t length)
{
    (void)viewer, (void)text, (void)length;
    return false;
}

const char *board_view_key(struct viewer *viewer, int32_t key)
{
    (void)viewer, (void)key;
    return NULL;
}

void board_view_close(struct viewer *viewer)
{
    (void)viewer;
}

void board_view_look(struct viewer *viewer)
{
    (void)viewer;
}
