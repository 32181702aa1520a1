"""${message}"""

import sqlalchemy as sa
from alembic import op
${imports or ""}
revision = ${repr(up_revision)}
down_revision = ${repr(down_revision)}


def upgrade() -> None:
<% steps = [line for line in (upgrades or "pass").splitlines() if "# ###" not in line] %>\
    ${"\n".join(steps).strip()}
