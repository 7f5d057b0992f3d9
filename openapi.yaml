openapi: 3.1.0
info:
  summary: A server for Ludo played by turns.
  description: 'Ludo played by turns, over minutes or weeks: Nigerian two-dice Ludo, the Masters convention
    or any mix of house rules.


    ## A first game


    1. `register_player` gives a `token`. Send it as `Authorization: Bearer TOKEN`.

    2. `create_game`, then `start_game` to play the house. Or share `invite_code` for `join_game`.

    3. When `turn.player_id` is yours, send the `die` and `piece` of one of `turn.legal_moves` to `make_moves`,
    with the game''s `version`. The server throws the dice.

    4. Otherwise call `get_game` with `after` and `wait`, which answers as soon as something happens.


    ## Conventions


    - **Retries.** Send a new `Idempotency-Key` with each change, and the same one to retry it after a
    lost reply or a 503. The change is made once, and you get the first answer. Keys are kept for 15 days.

    - **Growth.** Replies gain fields, and every set of values but the colors may grow. Ignore fields
    and event types that you do not know.

    - **Requests.** `null` stands for an absent field. An unknown field is refused.

    - **Lists.** Send a page''s `next` as `cursor` until it is null.

    - **Errors** are RFC 9457 problems. Branch on `code`; `detail` says what to do. After 429 or 503,
    wait `Retry-After` seconds.

    - **Applications** serve many people with one key from the operator. They register players with an
    `external_id`, and act for one with the `Ludo-Player` header.

    '
  title: Ludo API
  version: 1.0.0
servers:
- url: /
  description: The server that this file came from.
tags:
- name: Players
  description: Accounts, a token for each device, and the house players.
- name: Playing
  description: Setting up a table, moving, and stepping away from it.
- name: Following
  description: Reading games, and hearing of changes at little cost.
- name: Lounge
  description: Inviting people to a table, and each day's champions.
- name: Rules
  description: The rule sets, the board's geometry, and the engine with no game.
- name: Histories
  description: 'Games as files: to keep, check, import, picture and review.'
- name: Webhooks
  description: Being told of turns and results, signed as Standard Webhooks.
- name: Operating
  description: Probes and metrics. None is rate limited.
paths:
  /v1/players:
    post:
      operationId: register_player
      tags:
      - Players
      summary: Register a player
      description: 'Keep `token` on the device and show the person `recovery_code`: neither is shown again.
        With an application key as bearer the player belongs to that application, and the same `external_id`
        always gives the same player.'
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters:
      - $ref: '#/components/parameters/Ludo-Player'
      responses:
        '201':
          description: The new player, with their secrets.
          headers:
            Location:
              $ref: '#/components/headers/Location'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Credentials'
              example:
                id: k5qfm2xw7tbn3rjd6yvhc4ze
                name: Ada
                house: false
                external_id: null
                token: ludo_3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a
                recovery_code: 7K2M-Q9XD-4TBW-HN63-R8CF-5ZVJ
        '200':
          description: The player who already has this `external_id`.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              example:
                id: k5qfm2xw7tbn3rjd6yvhc4ze
                name: Ada
                house: false
                external_id: null
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            example:
              name: Ada
  /v1/recover:
    post:
      operationId: recover_account
      tags:
      - Players
      summary: Get a new token with a recovery code
      description: For a lost phone or a second device. The code stays valid.
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters: []
      responses:
        '201':
          description: The player, with a new token.
          headers:
            Location:
              $ref: '#/components/headers/Location'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Credentials'
              example:
                id: k5qfm2xw7tbn3rjd6yvhc4ze
                name: Ada
                house: false
                external_id: null
                token: ludo_3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a
                recovery_code: 7K2M-Q9XD-4TBW-HN63-R8CF-5ZVJ
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '409':
          description: '`limit_reached`: A limit is reached.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                limit_reached:
                  $ref: '#/components/examples/limit_reached'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Recovery'
            example:
              recovery_code: 7K2M-Q9XD-4TBW-HN63-R8CF-5ZVJ
              revoke_others: true
              label: Tablet
  /v1/me:
    get:
      operationId: get_me
      tags:
      - Players
      summary: Read your account
      description: It also tells whether a token still works.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - $ref: '#/components/parameters/Ludo-Player'
      responses:
        '200':
          description: Your account.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              example:
                id: k5qfm2xw7tbn3rjd6yvhc4ze
                name: Ada
                house: false
                external_id: null
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    patch:
      operationId: rename_me
      tags:
      - Players
      summary: Change your name
      description: Every game of yours, past ones too, shows the new name.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - $ref: '#/components/parameters/Ludo-Player'
      responses:
        '200':
          description: Your account.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              example:
                id: k5qfm2xw7tbn3rjd6yvhc4ze
                name: Ada
                house: false
                external_id: null
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewName'
            example:
              name: Ada
    delete:
      operationId: delete_me
      tags:
      - Players
      summary: Delete your account
      description: Resigns or leaves your open games, and erases your name, tokens, webhooks and imports.
        Histories stay whole and show "Deleted player". After a 503, ask again.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - $ref: '#/components/parameters/Ludo-Player'
      responses:
        '204':
          description: The account is gone.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/tokens:
    post:
      operationId: create_token
      tags:
      - Players
      summary: Make a token for another device
      description: With a token to each device, a lost one can be revoked alone.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - $ref: '#/components/parameters/Ludo-Player'
      responses:
        '201':
          description: The new token.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedToken'
              example:
                id: t7hd2wq5nxk3mbz6cfyr4vje
                label: Tablet
                created_at: '2027-01-01T09:30:00.000Z'
                current: false
                token: ludo_3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '409':
          description: '`limit_reached`: A limit is reached.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                limit_reached:
                  $ref: '#/components/examples/limit_reached'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewToken'
            example:
              label: Tablet
    get:
      operationId: list_tokens
      tags:
      - Players
      summary: List your tokens
      description: 'Only their ids and labels: the server keeps no more than a hash of each.'
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to send.
        schema:
          type: integer
          default: '50'
          minimum: 1
          maximum: 200
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      responses:
        '200':
          description: Your tokens.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
              example:
                next: null
                items:
                - id: t7hd2wq5nxk3mbz6cfyr4vje
                  label: Tablet
                  created_at: '2027-01-01T09:30:00.000Z'
                  current: false
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/tokens/{token_id}:
    delete:
      operationId: revoke_token
      tags:
      - Players
      summary: Revoke a token
      description: It stops working at once, on every server.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: token_id
        in: path
        required: true
        description: The token's id, not the token.
        schema:
          type: string
        example: t7hd2wq5nxk3mbz6cfyr4vje
      - $ref: '#/components/parameters/Ludo-Player'
      responses:
        '204':
          description: It is revoked.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/players/{player_id}:
    get:
      operationId: get_player
      tags:
      - Players
      summary: Read a player and their record
      description: House players have one too.
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: player_id
        in: path
        required: true
        description: The player's id.
        schema:
          type: string
        example: k5qfm2xw7tbn3rjd6yvhc4ze
      responses:
        '200':
          description: The player.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              example:
                id: k5qfm2xw7tbn3rjd6yvhc4ze
                name: Ada
                house: false
                games_played: 12
                games_won: 5
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/house-players:
    get:
      operationId: list_house_players
      tags:
      - Players
      summary: List the house players
      description: They fill empty seats and cover for absent people, and see only what a person sees.
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: The house players.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HousePlayerPage'
              example:
                next: null
                items:
                - id: baba-ludo
                  name: Baba Ludo
                  house: true
                  description: The master of the house.
        '304':
          description: Nothing has changed since the tag in `If-None-Match`.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/games:
    post:
      operationId: create_game
      tags:
      - Playing
      summary: Create a game
      description: You are its host and have a seat. It starts when the last seat is taken, or when you
        start it.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '201':
          description: The new game, with its codes.
          headers:
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedGame'
              example:
                id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                status: playing
                visibility: private
                host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                room: null
                preset: naija
                modified: false
                auto_play: true
                turn_seconds: 86400
                grace_turns: 2
                practice: false
                imported: false
                seats:
                - color: red
                  status: present
                  player:
                    id: k5qfm2xw7tbn3rjd6yvhc4ze
                    name: Ada
                    house: false
                - color: yellow
                  status: present
                  player:
                    id: baba-ludo
                    name: Baba Ludo
                    house: true
                turn:
                  color: red
                  player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  faces:
                  - 6
                  - 4
                  dice:
                  - 4
                  deadline: '2027-01-02T09:30:00.000Z'
                  legal_moves:
                  - die: 4
                    piece: 0
                    from: 24
                    lands_on: 28
                    to: 56
                    captures:
                    - color: yellow
                      piece: 0
                  - die: 4
                    piece: 1
                    from: 3
                    lands_on: 7
                    to: 7
                    captures: []
                result: null
                dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                dice_secret: null
                created_at: '2027-01-01T09:00:00.000Z'
                updated_at: '2027-01-01T09:30:00.000Z'
                rules:
                  dice_count: 2
                  entry_rolls:
                  - 6
                  entry: start_square
                  blocks: false
                  safe_squares: none
                  capturer_goes_home: true
                  stack_capture: all
                  must_use_both_dice: false
                  third_six_forfeits: false
                  throw_again_on_capture: false
                  throw_again_on_home: false
                  first_player: lots
                pieces:
                  red:
                  - 24
                  - 3
                  - -1
                  - -1
                  yellow:
                  - 2
                  - -1
                  - -1
                  - -1
                events:
                - seq: 12
                  type: move_due
                  at: '2027-01-01T09:30:00.000Z'
                  color: red
                  deadline: '2027-01-02T09:30:00.000Z'
                invite_code: w2xk7d4rqz6nbt3hjf5mcvye
                watch_code: ouvtkl2cpmdq5x3zj7yw4hbe
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '409':
          description: '`limit_reached`: A limit is reached.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                limit_reached:
                  $ref: '#/components/examples/limit_reached'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          description: '`invalid_request`: The request is not valid. `idempotency_key_reused`: That key
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              preset: naija
              seats: 2
    get:
      operationId: list_games
      tags:
      - Following
      summary: List public games
      description: '`status=waiting` gives the tables with a seat open.'
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to send.
        schema:
          type: integer
          default: '50'
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: status
        description: 'Only games with this status. Values so far: `waiting`, `playing`, `finished`, `cancelled`.'
        schema:
          type: string
        required: false
      - in: query
        name: preset
        description: 'Only games under this preset. Values so far: `naija`, `masters`, `box`, `app`.'
        schema:
          type: string
        required: false
      - in: query
        name: room
        description: Only games in this room.
        schema:
          type: string
          minLength: 1
          maxLength: 64
        required: false
      - in: query
        name: player_id
        description: Only games in which this player sits.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: A page of public games.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              example:
                next: null
                items:
                - id: g3nw6hq2zr5tkx7bdm4vcyfj
                  version: 12
                  status: playing
                  visibility: private
                  host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  room: null
                  preset: naija
                  modified: false
                  auto_play: true
                  turn_seconds: 86400
                  grace_turns: 2
                  practice: false
                  imported: false
                  seats:
                  - color: red
                    status: present
                    player:
                      id: k5qfm2xw7tbn3rjd6yvhc4ze
                      name: Ada
                      house: false
                  - color: yellow
                    status: present
                    player:
                      id: baba-ludo
                      name: Baba Ludo
                      house: true
                  turn:
                    color: red
                    player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                    faces:
                    - 6
                    - 4
                    dice:
                    - 4
                    deadline: '2027-01-02T09:30:00.000Z'
                  result: null
                  dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                  dice_secret: null
                  created_at: '2027-01-01T09:00:00.000Z'
                  updated_at: '2027-01-01T09:30:00.000Z'
        '304':
          description: Nothing has changed since the tag in `If-None-Match`.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/games/{game_id}/join:
    post:
      operationId: join_game
      tags:
      - Playing
      summary: Take a seat
      description: A private game needs its `invite_code` or an invitation. Taking the last seat starts
        the game.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '200':
          description: The game as it now stands, and its new events.
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedGame'
              example:
                id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                status: playing
                visibility: private
                host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                room: null
                preset: naija
                modified: false
                auto_play: true
                turn_seconds: 86400
                grace_turns: 2
                practice: false
                imported: false
                seats:
                - color: red
                  status: present
                  player:
                    id: k5qfm2xw7tbn3rjd6yvhc4ze
                    name: Ada
                    house: false
                - color: yellow
                  status: present
                  player:
                    id: baba-ludo
                    name: Baba Ludo
                    house: true
                turn:
                  color: red
                  player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  faces:
                  - 6
                  - 4
                  dice:
                  - 4
                  deadline: '2027-01-02T09:30:00.000Z'
                  legal_moves:
                  - die: 4
                    piece: 0
                    from: 24
                    lands_on: 28
                    to: 56
                    captures:
                    - color: yellow
                      piece: 0
                  - die: 4
                    piece: 1
                    from: 3
                    lands_on: 7
                    to: 7
                    captures: []
                result: null
                dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                dice_secret: null
                created_at: '2027-01-01T09:00:00.000Z'
                updated_at: '2027-01-01T09:30:00.000Z'
                rules:
                  dice_count: 2
                  entry_rolls:
                  - 6
                  entry: start_square
                  blocks: false
                  safe_squares: none
                  capturer_goes_home: true
                  stack_capture: all
                  must_use_both_dice: false
                  third_six_forfeits: false
                  throw_again_on_capture: false
                  throw_again_on_home: false
                  first_player: lots
                pieces:
                  red:
                  - 24
                  - 3
                  - -1
                  - -1
                  yellow:
                  - 2
                  - -1
                  - -1
                  - -1
                events:
                - seq: 12
                  type: move_due
                  at: '2027-01-01T09:30:00.000Z'
                  color: red
                  deadline: '2027-01-02T09:30:00.000Z'
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`game_not_waiting`: The game is not waiting for players. `already_seated`: Already
            seated. `color_taken`: That color is taken. `limit_reached`: A limit is reached.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_waiting:
                  $ref: '#/components/examples/game_not_waiting'
                already_seated:
                  $ref: '#/components/examples/already_seated'
                color_taken:
                  $ref: '#/components/examples/color_taken'
                limit_reached:
                  $ref: '#/components/examples/limit_reached'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          description: '`invalid_request`: The request is not valid. `idempotency_key_reused`: That key
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Joining'
            example:
              invite_code: w2xk7d4rqz6nbt3hjf5mcvye
              color: yellow
              entropy: ada-7
  /v1/games/{game_id}/start:
    post:
      operationId: start_game
      tags:
      - Playing
      summary: Start a game that has empty seats
      description: 'For the host. The empty seats go to house players, or with `"fill": false` are dropped.'
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '200':
          description: The game as it now stands, and its new events.
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedGame'
              example:
                id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                status: playing
                visibility: private
                host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                room: null
                preset: naija
                modified: false
                auto_play: true
                turn_seconds: 86400
                grace_turns: 2
                practice: false
                imported: false
                seats:
                - color: red
                  status: present
                  player:
                    id: k5qfm2xw7tbn3rjd6yvhc4ze
                    name: Ada
                    house: false
                - color: yellow
                  status: present
                  player:
                    id: baba-ludo
                    name: Baba Ludo
                    house: true
                turn:
                  color: red
                  player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  faces:
                  - 6
                  - 4
                  dice:
                  - 4
                  deadline: '2027-01-02T09:30:00.000Z'
                  legal_moves:
                  - die: 4
                    piece: 0
                    from: 24
                    lands_on: 28
                    to: 56
                    captures:
                    - color: yellow
                      piece: 0
                  - die: 4
                    piece: 1
                    from: 3
                    lands_on: 7
                    to: 7
                    captures: []
                result: null
                dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                dice_secret: null
                created_at: '2027-01-01T09:00:00.000Z'
                updated_at: '2027-01-01T09:30:00.000Z'
                rules:
                  dice_count: 2
                  entry_rolls:
                  - 6
                  entry: start_square
                  blocks: false
                  safe_squares: none
                  capturer_goes_home: true
                  stack_capture: all
                  must_use_both_dice: false
                  third_six_forfeits: false
                  throw_again_on_capture: false
                  throw_again_on_home: false
                  first_player: lots
                pieces:
                  red:
                  - 24
                  - 3
                  - -1
                  - -1
                  yellow:
                  - 2
                  - -1
                  - -1
                  - -1
                events:
                - seq: 12
                  type: move_due
                  at: '2027-01-01T09:30:00.000Z'
                  color: red
                  deadline: '2027-01-02T09:30:00.000Z'
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: '`forbidden`: Not allowed. `not_host`: Only the host may do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
                not_host:
                  $ref: '#/components/examples/not_host'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`game_not_waiting`: The game is not waiting for players. `not_enough_players`:
            Not enough players.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_waiting:
                  $ref: '#/components/examples/game_not_waiting'
                not_enough_players:
                  $ref: '#/components/examples/not_enough_players'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          description: '`invalid_request`: The request is not valid. `idempotency_key_reused`: That key
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Starting'
            example:
              fill: true
              house:
              - baba-ludo
  /v1/games/{game_id}/leave:
    post:
      operationId: leave_game
      tags:
      - Playing
      summary: Give up a seat before the start
      description: If the host leaves, the game is cancelled.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '200':
          description: The game as it now stands, and its new events.
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedGame'
              example:
                id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                status: playing
                visibility: private
                host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                room: null
                preset: naija
                modified: false
                auto_play: true
                turn_seconds: 86400
                grace_turns: 2
                practice: false
                imported: false
                seats:
                - color: red
                  status: present
                  player:
                    id: k5qfm2xw7tbn3rjd6yvhc4ze
                    name: Ada
                    house: false
                - color: yellow
                  status: present
                  player:
                    id: baba-ludo
                    name: Baba Ludo
                    house: true
                turn:
                  color: red
                  player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  faces:
                  - 6
                  - 4
                  dice:
                  - 4
                  deadline: '2027-01-02T09:30:00.000Z'
                  legal_moves:
                  - die: 4
                    piece: 0
                    from: 24
                    lands_on: 28
                    to: 56
                    captures:
                    - color: yellow
                      piece: 0
                  - die: 4
                    piece: 1
                    from: 3
                    lands_on: 7
                    to: 7
                    captures: []
                result: null
                dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                dice_secret: null
                created_at: '2027-01-01T09:00:00.000Z'
                updated_at: '2027-01-01T09:30:00.000Z'
                rules:
                  dice_count: 2
                  entry_rolls:
                  - 6
                  entry: start_square
                  blocks: false
                  safe_squares: none
                  capturer_goes_home: true
                  stack_capture: all
                  must_use_both_dice: false
                  third_six_forfeits: false
                  throw_again_on_capture: false
                  throw_again_on_home: false
                  first_player: lots
                pieces:
                  red:
                  - 24
                  - 3
                  - -1
                  - -1
                  yellow:
                  - 2
                  - -1
                  - -1
                  - -1
                events:
                - seq: 12
                  type: move_due
                  at: '2027-01-01T09:30:00.000Z'
                  color: red
                  deadline: '2027-01-02T09:30:00.000Z'
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: '`forbidden`: Not allowed. `not_seated`: You have no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`game_not_waiting`: The game is not waiting for players.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_waiting:
                  $ref: '#/components/examples/game_not_waiting'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          description: '`invalid_request`: The request is not valid. `idempotency_key_reused`: That key
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/games/{game_id}/moves:
    post:
      operationId: make_moves
      tags:
      - Playing
      summary: Move
      description: 'Choose from `turn.legal_moves`. There is no call to throw: the server throws, wastes
        dead dice, plays forced moves and house seats, and stops where a person must choose.


        `version` is stale if a throw, move, waste or resignation came after it. Moving also takes back
        a seat that the house was covering.'
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '200':
          description: The game as it now stands, and its new events.
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedGame'
              example:
                id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                status: playing
                visibility: private
                host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                room: null
                preset: naija
                modified: false
                auto_play: true
                turn_seconds: 86400
                grace_turns: 2
                practice: false
                imported: false
                seats:
                - color: red
                  status: present
                  player:
                    id: k5qfm2xw7tbn3rjd6yvhc4ze
                    name: Ada
                    house: false
                - color: yellow
                  status: present
                  player:
                    id: baba-ludo
                    name: Baba Ludo
                    house: true
                turn:
                  color: red
                  player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  faces:
                  - 6
                  - 4
                  dice:
                  - 4
                  deadline: '2027-01-02T09:30:00.000Z'
                  legal_moves:
                  - die: 4
                    piece: 0
                    from: 24
                    lands_on: 28
                    to: 56
                    captures:
                    - color: yellow
                      piece: 0
                  - die: 4
                    piece: 1
                    from: 3
                    lands_on: 7
                    to: 7
                    captures: []
                result: null
                dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                dice_secret: null
                created_at: '2027-01-01T09:00:00.000Z'
                updated_at: '2027-01-01T09:30:00.000Z'
                rules:
                  dice_count: 2
                  entry_rolls:
                  - 6
                  entry: start_square
                  blocks: false
                  safe_squares: none
                  capturer_goes_home: true
                  stack_capture: all
                  must_use_both_dice: false
                  third_six_forfeits: false
                  throw_again_on_capture: false
                  throw_again_on_home: false
                  first_player: lots
                pieces:
                  red:
                  - 24
                  - 3
                  - -1
                  - -1
                  yellow:
                  - 2
                  - -1
                  - -1
                  - -1
                events:
                - seq: 12
                  type: move_due
                  at: '2027-01-01T09:30:00.000Z'
                  color: red
                  deadline: '2027-01-02T09:30:00.000Z'
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: '`forbidden`: Not allowed. `not_seated`: You have no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`stale_version`: The game has moved on. `not_your_turn`: It is not your turn.
            `game_not_playing`: The game is not being played.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                game_not_playing:
                  $ref: '#/components/examples/game_not_playing'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          description: '`invalid_request`: The request is not valid. `illegal_move`: The rules forbid
            that move. `idempotency_key_reused`: That key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Moving'
            example:
              version: 12
              moves:
              - die: 4
                piece: 0
  /v1/games/{game_id}/resign:
    post:
      operationId: resign_game
      tags:
      - Playing
      summary: Resign
      description: Your pieces return to base and the others play on. With no person left the game is
        abandoned; otherwise a last color left wins. Asking again changes nothing.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '200':
          description: The game as it now stands, and its new events.
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedGame'
              example:
                id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                status: playing
                visibility: private
                host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                room: null
                preset: naija
                modified: false
                auto_play: true
                turn_seconds: 86400
                grace_turns: 2
                practice: false
                imported: false
                seats:
                - color: red
                  status: present
                  player:
                    id: k5qfm2xw7tbn3rjd6yvhc4ze
                    name: Ada
                    house: false
                - color: yellow
                  status: present
                  player:
                    id: baba-ludo
                    name: Baba Ludo
                    house: true
                turn:
                  color: red
                  player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  faces:
                  - 6
                  - 4
                  dice:
                  - 4
                  deadline: '2027-01-02T09:30:00.000Z'
                  legal_moves:
                  - die: 4
                    piece: 0
                    from: 24
                    lands_on: 28
                    to: 56
                    captures:
                    - color: yellow
                      piece: 0
                  - die: 4
                    piece: 1
                    from: 3
                    lands_on: 7
                    to: 7
                    captures: []
                result: null
                dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                dice_secret: null
                created_at: '2027-01-01T09:00:00.000Z'
                updated_at: '2027-01-01T09:30:00.000Z'
                rules:
                  dice_count: 2
                  entry_rolls:
                  - 6
                  entry: start_square
                  blocks: false
                  safe_squares: none
                  capturer_goes_home: true
                  stack_capture: all
                  must_use_both_dice: false
                  third_six_forfeits: false
                  throw_again_on_capture: false
                  throw_again_on_home: false
                  first_player: lots
                pieces:
                  red:
                  - 24
                  - 3
                  - -1
                  - -1
                  yellow:
                  - 2
                  - -1
                  - -1
                  - -1
                events:
                - seq: 12
                  type: move_due
                  at: '2027-01-01T09:30:00.000Z'
                  color: red
                  deadline: '2027-01-02T09:30:00.000Z'
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: '`forbidden`: Not allowed. `not_seated`: You have no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`game_not_playing`: The game is not being played.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_playing:
                  $ref: '#/components/examples/game_not_playing'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          description: '`invalid_request`: The request is not valid. `idempotency_key_reused`: That key
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/games/{game_id}/away:
    post:
      operationId: go_away
      tags:
      - Playing
      summary: Hand your seat to the house
      description: It plays for you until you return or move. With no person present the game pauses.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '200':
          description: The game as it now stands, and its new events.
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedGame'
              example:
                id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                status: playing
                visibility: private
                host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                room: null
                preset: naija
                modified: false
                auto_play: true
                turn_seconds: 86400
                grace_turns: 2
                practice: false
                imported: false
                seats:
                - color: red
                  status: present
                  player:
                    id: k5qfm2xw7tbn3rjd6yvhc4ze
                    name: Ada
                    house: false
                - color: yellow
                  status: present
                  player:
                    id: baba-ludo
                    name: Baba Ludo
                    house: true
                turn:
                  color: red
                  player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  faces:
                  - 6
                  - 4
                  dice:
                  - 4
                  deadline: '2027-01-02T09:30:00.000Z'
                  legal_moves:
                  - die: 4
                    piece: 0
                    from: 24
                    lands_on: 28
                    to: 56
                    captures:
                    - color: yellow
                      piece: 0
                  - die: 4
                    piece: 1
                    from: 3
                    lands_on: 7
                    to: 7
                    captures: []
                result: null
                dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                dice_secret: null
                created_at: '2027-01-01T09:00:00.000Z'
                updated_at: '2027-01-01T09:30:00.000Z'
                rules:
                  dice_count: 2
                  entry_rolls:
                  - 6
                  entry: start_square
                  blocks: false
                  safe_squares: none
                  capturer_goes_home: true
                  stack_capture: all
                  must_use_both_dice: false
                  third_six_forfeits: false
                  throw_again_on_capture: false
                  throw_again_on_home: false
                  first_player: lots
                pieces:
                  red:
                  - 24
                  - 3
                  - -1
                  - -1
                  yellow:
                  - 2
                  - -1
                  - -1
                  - -1
                events:
                - seq: 12
                  type: move_due
                  at: '2027-01-01T09:30:00.000Z'
                  color: red
                  deadline: '2027-01-02T09:30:00.000Z'
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: '`forbidden`: Not allowed. `not_seated`: You have no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`game_not_playing`: The game is not being played. `limit_reached`: A limit is
            reached.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_playing:
                  $ref: '#/components/examples/game_not_playing'
                limit_reached:
                  $ref: '#/components/examples/limit_reached'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          description: '`invalid_request`: The request is not valid. `idempotency_key_reused`: That key
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/games/{game_id}/return:
    post:
      operationId: return_to_game
      tags:
      - Playing
      summary: Take your seat back from the house
      description: A running deadline is not extended. Asking again changes nothing.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '200':
          description: The game as it now stands, and its new events.
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedGame'
              example:
                id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                status: playing
                visibility: private
                host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                room: null
                preset: naija
                modified: false
                auto_play: true
                turn_seconds: 86400
                grace_turns: 2
                practice: false
                imported: false
                seats:
                - color: red
                  status: present
                  player:
                    id: k5qfm2xw7tbn3rjd6yvhc4ze
                    name: Ada
                    house: false
                - color: yellow
                  status: present
                  player:
                    id: baba-ludo
                    name: Baba Ludo
                    house: true
                turn:
                  color: red
                  player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  faces:
                  - 6
                  - 4
                  dice:
                  - 4
                  deadline: '2027-01-02T09:30:00.000Z'
                  legal_moves:
                  - die: 4
                    piece: 0
                    from: 24
                    lands_on: 28
                    to: 56
                    captures:
                    - color: yellow
                      piece: 0
                  - die: 4
                    piece: 1
                    from: 3
                    lands_on: 7
                    to: 7
                    captures: []
                result: null
                dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                dice_secret: null
                created_at: '2027-01-01T09:00:00.000Z'
                updated_at: '2027-01-01T09:30:00.000Z'
                rules:
                  dice_count: 2
                  entry_rolls:
                  - 6
                  entry: start_square
                  blocks: false
                  safe_squares: none
                  capturer_goes_home: true
                  stack_capture: all
                  must_use_both_dice: false
                  third_six_forfeits: false
                  throw_again_on_capture: false
                  throw_again_on_home: false
                  first_player: lots
                pieces:
                  red:
                  - 24
                  - 3
                  - -1
                  - -1
                  yellow:
                  - 2
                  - -1
                  - -1
                  - -1
                events:
                - seq: 12
                  type: move_due
                  at: '2027-01-01T09:30:00.000Z'
                  color: red
                  deadline: '2027-01-02T09:30:00.000Z'
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: '`forbidden`: Not allowed. `not_seated`: You have no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`game_not_playing`: The game is not being played. `limit_reached`: A limit is
            reached.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_playing:
                  $ref: '#/components/examples/game_not_playing'
                limit_reached:
                  $ref: '#/components/examples/limit_reached'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          description: '`invalid_request`: The request is not valid. `idempotency_key_reused`: That key
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/return:
    post:
      operationId: return_to_all_games
      tags:
      - Playing
      summary: Take back all your seats
      description: Call it whenever the app reconnects or comes to the front.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '200':
          description: The games in which you were away.
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedGames'
              example:
                next: null
                items:
                - id: g3nw6hq2zr5tkx7bdm4vcyfj
                  version: 12
                  status: playing
                  visibility: private
                  host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  room: null
                  preset: naija
                  modified: false
                  auto_play: true
                  turn_seconds: 86400
                  grace_turns: 2
                  practice: false
                  imported: false
                  seats:
                  - color: red
                    status: present
                    player:
                      id: k5qfm2xw7tbn3rjd6yvhc4ze
                      name: Ada
                      house: false
                  - color: yellow
                    status: present
                    player:
                      id: baba-ludo
                      name: Baba Ludo
                      house: true
                  turn:
                    color: red
                    player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                    faces:
                    - 6
                    - 4
                    dice:
                    - 4
                    deadline: '2027-01-02T09:30:00.000Z'
                    legal_moves:
                    - die: 4
                      piece: 0
                      from: 24
                      lands_on: 28
                      to: 56
                      captures:
                      - color: yellow
                        piece: 0
                    - die: 4
                      piece: 1
                      from: 3
                      lands_on: 7
                      to: 7
                      captures: []
                  result: null
                  dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                  dice_secret: null
                  created_at: '2027-01-01T09:00:00.000Z'
                  updated_at: '2027-01-01T09:30:00.000Z'
                  rules:
                    dice_count: 2
                    entry_rolls:
                    - 6
                    entry: start_square
                    blocks: false
                    safe_squares: none
                    capturer_goes_home: true
                    stack_capture: all
                    must_use_both_dice: false
                    third_six_forfeits: false
                    throw_again_on_capture: false
                    throw_again_on_home: false
                    first_player: lots
                  pieces:
                    red:
                    - 24
                    - 3
                    - -1
                    - -1
                    yellow:
                    - 2
                    - -1
                    - -1
                    - -1
                  events:
                  - seq: 12
                    type: move_due
                    at: '2027-01-01T09:30:00.000Z'
                    color: red
                    deadline: '2027-01-02T09:30:00.000Z'
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          description: '`invalid_request`: The request is not valid. `idempotency_key_reused`: That key
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/games/{game_id}/rematch:
    post:
      operationId: rematch_game
      tags:
      - Playing
      summary: Play a finished game's table again
      description: The first to ask makes one new game, with the same settings and house players and new
        dice, and the other people are invited. Whoever asks next is seated in that same game.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '201':
          description: The new game, with its codes.
          headers:
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedGame'
              example:
                id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                status: playing
                visibility: private
                host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                room: null
                preset: naija
                modified: false
                auto_play: true
                turn_seconds: 86400
                grace_turns: 2
                practice: false
                imported: false
                seats:
                - color: red
                  status: present
                  player:
                    id: k5qfm2xw7tbn3rjd6yvhc4ze
                    name: Ada
                    house: false
                - color: yellow
                  status: present
                  player:
                    id: baba-ludo
                    name: Baba Ludo
                    house: true
                turn:
                  color: red
                  player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  faces:
                  - 6
                  - 4
                  dice:
                  - 4
                  deadline: '2027-01-02T09:30:00.000Z'
                  legal_moves:
                  - die: 4
                    piece: 0
                    from: 24
                    lands_on: 28
                    to: 56
                    captures:
                    - color: yellow
                      piece: 0
                  - die: 4
                    piece: 1
                    from: 3
                    lands_on: 7
                    to: 7
                    captures: []
                result: null
                dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                dice_secret: null
                created_at: '2027-01-01T09:00:00.000Z'
                updated_at: '2027-01-01T09:30:00.000Z'
                rules:
                  dice_count: 2
                  entry_rolls:
                  - 6
                  entry: start_square
                  blocks: false
                  safe_squares: none
                  capturer_goes_home: true
                  stack_capture: all
                  must_use_both_dice: false
                  third_six_forfeits: false
                  throw_again_on_capture: false
                  throw_again_on_home: false
                  first_player: lots
                pieces:
                  red:
                  - 24
                  - 3
                  - -1
                  - -1
                  yellow:
                  - 2
                  - -1
                  - -1
                  - -1
                events:
                - seq: 12
                  type: move_due
                  at: '2027-01-01T09:30:00.000Z'
                  color: red
                  deadline: '2027-01-02T09:30:00.000Z'
                invite_code: w2xk7d4rqz6nbt3hjf5mcvye
                watch_code: ouvtkl2cpmdq5x3zj7yw4hbe
        '200':
          description: The rematch that exists, with you seated.
          headers:
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedGame'
              example:
                id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                status: playing
                visibility: private
                host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                room: null
                preset: naija
                modified: false
                auto_play: true
                turn_seconds: 86400
                grace_turns: 2
                practice: false
                imported: false
                seats:
                - color: red
                  status: present
                  player:
                    id: k5qfm2xw7tbn3rjd6yvhc4ze
                    name: Ada
                    house: false
                - color: yellow
                  status: present
                  player:
                    id: baba-ludo
                    name: Baba Ludo
                    house: true
                turn:
                  color: red
                  player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  faces:
                  - 6
                  - 4
                  dice:
                  - 4
                  deadline: '2027-01-02T09:30:00.000Z'
                  legal_moves:
                  - die: 4
                    piece: 0
                    from: 24
                    lands_on: 28
                    to: 56
                    captures:
                    - color: yellow
                      piece: 0
                  - die: 4
                    piece: 1
                    from: 3
                    lands_on: 7
                    to: 7
                    captures: []
                result: null
                dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                dice_secret: null
                created_at: '2027-01-01T09:00:00.000Z'
                updated_at: '2027-01-01T09:30:00.000Z'
                rules:
                  dice_count: 2
                  entry_rolls:
                  - 6
                  entry: start_square
                  blocks: false
                  safe_squares: none
                  capturer_goes_home: true
                  stack_capture: all
                  must_use_both_dice: false
                  third_six_forfeits: false
                  throw_again_on_capture: false
                  throw_again_on_home: false
                  first_player: lots
                pieces:
                  red:
                  - 24
                  - 3
                  - -1
                  - -1
                  yellow:
                  - 2
                  - -1
                  - -1
                  - -1
                events:
                - seq: 12
                  type: move_due
                  at: '2027-01-01T09:30:00.000Z'
                  color: red
                  deadline: '2027-01-02T09:30:00.000Z'
                invite_code: w2xk7d4rqz6nbt3hjf5mcvye
                watch_code: ouvtkl2cpmdq5x3zj7yw4hbe
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: '`forbidden`: Not allowed. `not_seated`: You have no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`game_not_waiting`: The game is not waiting for players. `game_not_finished`:
            The game has not finished. `limit_reached`: A limit is reached.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_waiting:
                  $ref: '#/components/examples/game_not_waiting'
                game_not_finished:
                  $ref: '#/components/examples/game_not_finished'
                limit_reached:
                  $ref: '#/components/examples/limit_reached'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          description: '`invalid_request`: The request is not valid. `idempotency_key_reused`: That key
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Rematching'
            example:
              entropy: ada-7
  /v1/games/{game_id}:
    get:
      operationId: get_game
      tags:
      - Following
      summary: Read a game, or wait for it to change
      description: To follow a game, send the last `seq` that you have as `after`, with `wait`. One request
        then brings the game and the events to animate, as soon as there are any.
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: wait
        description: With nothing new, hold the request until there is, or for this many seconds. More
          than 55 is cut to that. A busy server may answer at once.
        schema:
          type: number
          minimum: 0
        required: false
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - in: query
        name: at
        description: Show the game as it stood after this event.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
      - in: query
        name: after
        description: Also send the events after this `seq`.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: The game.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameUpdate'
              example:
                id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                status: playing
                visibility: private
                host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                room: null
                preset: naija
                modified: false
                auto_play: true
                turn_seconds: 86400
                grace_turns: 2
                practice: false
                imported: false
                seats:
                - color: red
                  status: present
                  player:
                    id: k5qfm2xw7tbn3rjd6yvhc4ze
                    name: Ada
                    house: false
                - color: yellow
                  status: present
                  player:
                    id: baba-ludo
                    name: Baba Ludo
                    house: true
                turn:
                  color: red
                  player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  faces:
                  - 6
                  - 4
                  dice:
                  - 4
                  deadline: '2027-01-02T09:30:00.000Z'
                  legal_moves:
                  - die: 4
                    piece: 0
                    from: 24
                    lands_on: 28
                    to: 56
                    captures:
                    - color: yellow
                      piece: 0
                  - die: 4
                    piece: 1
                    from: 3
                    lands_on: 7
                    to: 7
                    captures: []
                result: null
                dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                dice_secret: null
                created_at: '2027-01-01T09:00:00.000Z'
                updated_at: '2027-01-01T09:30:00.000Z'
                rules:
                  dice_count: 2
                  entry_rolls:
                  - 6
                  entry: start_square
                  blocks: false
                  safe_squares: none
                  capturer_goes_home: true
                  stack_capture: all
                  must_use_both_dice: false
                  third_six_forfeits: false
                  throw_again_on_capture: false
                  throw_again_on_home: false
                  first_player: lots
                pieces:
                  red:
                  - 24
                  - 3
                  - -1
                  - -1
                  yellow:
                  - 2
                  - -1
                  - -1
                  - -1
                events:
                - seq: 12
                  type: move_due
                  at: '2027-01-01T09:30:00.000Z'
                  color: red
                  deadline: '2027-01-02T09:30:00.000Z'
                has_more: false
        '304':
          description: Nothing has changed since the tag in `If-None-Match`.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/games/{game_id}/events:
    get:
      operationId: list_events
      tags:
      - Following
      summary: Read a game's events, or wait for more
      description: While `has_more` is true, ask again with the last `seq` as `after`.
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: wait
        description: With nothing new, hold the request until there is, or for this many seconds. More
          than 55 is cut to that. A busy server may answer at once.
        schema:
          type: number
          minimum: 0
        required: false
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - in: query
        name: after
        description: Send the events after this `seq`.
        schema:
          type: integer
          default: '0'
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: The most events to send.
        schema:
          type: integer
          default: '1000'
          minimum: 1
          maximum: 1000
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: A page of events.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              example:
                events:
                - seq: 12
                  type: move_due
                  at: '2027-01-01T09:30:00.000Z'
                  color: red
                  deadline: '2027-01-02T09:30:00.000Z'
                version: 12
                has_more: false
        '304':
          description: Nothing has changed since the tag in `If-None-Match`.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/games/{game_id}/stream:
    get:
      operationId: stream_events
      tags:
      - Following
      summary: Follow a game as server-sent events
      description: 'Each message''s `id` is the `seq` and its `data` an Event. A comment comes every 15
        seconds. The stream may end at any time: connect again with `Last-Event-ID`. A browser''s EventSource
        cannot send a token, so give it `watch_code`.'
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - in: query
        name: after
        description: Start after this `seq`, unless `Last-Event-ID` is sent.
        schema:
          type: integer
          default: '0'
          minimum: 0
          maximum: 2147483647
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/Last-Event-ID'
      responses:
        '200':
          description: The events, as they happen.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            text/event-stream:
              schema:
                type: string
              example: 'id: 11

                data: {"seq":11,"type":"dice_thrown","color":"red","faces":[6,4]}


                '
        '204':
          description: The game has ended, and you have all of it.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/inbox:
    get:
      operationId: get_inbox
      tags:
      - Following
      summary: Read what needs you, or wait for it to change
      description: One request with `If-None-Match` and `wait` watches all your games and invitations.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - in: query
        name: wait
        description: With nothing new, hold the request until there is, or for this many seconds. More
          than 55 is cut to that. A busy server may answer at once.
        schema:
          type: number
          minimum: 0
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to send.
        schema:
          type: integer
          default: '50'
          minimum: 1
          maximum: 200
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: What needs you.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Inbox'
              example:
                next: null
                items:
                - kind: your_turn
                  color: red
                  deadline: '2027-01-02T09:30:00.000Z'
                  game:
                    id: g3nw6hq2zr5tkx7bdm4vcyfj
                    version: 12
                    status: playing
                    visibility: private
                    host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                    room: null
                    preset: naija
                    modified: false
                    auto_play: true
                    turn_seconds: 86400
                    grace_turns: 2
                    practice: false
                    imported: false
                    seats:
                    - color: red
                      status: present
                      player:
                        id: k5qfm2xw7tbn3rjd6yvhc4ze
                        name: Ada
                        house: false
                    - color: yellow
                      status: present
                      player:
                        id: baba-ludo
                        name: Baba Ludo
                        house: true
                    turn:
                      color: red
                      player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                      faces:
                      - 6
                      - 4
                      dice:
                      - 4
                      deadline: '2027-01-02T09:30:00.000Z'
                    result: null
                    dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                    dice_secret: null
                    created_at: '2027-01-01T09:00:00.000Z'
                    updated_at: '2027-01-01T09:30:00.000Z'
                total: 1
        '304':
          description: Nothing has changed since the tag in `If-None-Match`.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/games:
    get:
      operationId: list_my_games
      tags:
      - Following
      summary: List your games, or wait for the list to change
      description: Your imports are among them. A game that changes while you page moves to the front.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - in: query
        name: wait
        description: With nothing new, hold the request until there is, or for this many seconds. More
          than 55 is cut to that. A busy server may answer at once.
        schema:
          type: number
          minimum: 0
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to send.
        schema:
          type: integer
          default: '50'
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: status
        description: 'Only games with this status. Values so far: `waiting`, `playing`, `finished`, `cancelled`.'
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: A page of your games.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MyGamePage'
              example:
                next: null
                items:
                - id: g3nw6hq2zr5tkx7bdm4vcyfj
                  version: 12
                  status: playing
                  visibility: private
                  host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  room: null
                  preset: naija
                  modified: false
                  auto_play: true
                  turn_seconds: 86400
                  grace_turns: 2
                  practice: false
                  imported: false
                  seats:
                  - color: red
                    status: present
                    player:
                      id: k5qfm2xw7tbn3rjd6yvhc4ze
                      name: Ada
                      house: false
                  - color: yellow
                    status: present
                    player:
                      id: baba-ludo
                      name: Baba Ludo
                      house: true
                  turn:
                    color: red
                    player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                    faces:
                    - 6
                    - 4
                    dice:
                    - 4
                    deadline: '2027-01-02T09:30:00.000Z'
                  result: null
                  dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                  dice_secret: null
                  created_at: '2027-01-01T09:00:00.000Z'
                  updated_at: '2027-01-01T09:30:00.000Z'
                total: 1
        '304':
          description: Nothing has changed since the tag in `If-None-Match`.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/games/{game_id}/invitations:
    get:
      operationId: list_invitations
      tags:
      - Lounge
      summary: Read a game's codes and who is invited
      description: For its seated players.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      responses:
        '200':
          description: The codes and the invitations.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitations'
              example:
                next: null
                invite_code: w2xk7d4rqz6nbt3hjf5mcvye
                watch_code: ouvtkl2cpmdq5x3zj7yw4hbe
                items:
                - player:
                    id: b6zt3mq7xw2kdn5rhc4yfvje
                    name: Bola
                    house: false
                  invited_by:
                    id: k5qfm2xw7tbn3rjd6yvhc4ze
                    name: Ada
                    house: false
                  created_at: '2027-01-01T09:30:00.000Z'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: '`forbidden`: Not allowed. `not_seated`: You have no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: invite_player
      tags:
      - Lounge
      summary: Invite a player
      description: The game appears in their inbox. They accept by joining, with no code. No seat is kept
        for them.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '201':
          description: The new invitation.
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
              example:
                player:
                  id: b6zt3mq7xw2kdn5rhc4yfvje
                  name: Bola
                  house: false
                invited_by:
                  id: k5qfm2xw7tbn3rjd6yvhc4ze
                  name: Ada
                  house: false
                created_at: '2027-01-01T09:30:00.000Z'
        '200':
          description: The invitation that this player already had.
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
              example:
                player:
                  id: b6zt3mq7xw2kdn5rhc4yfvje
                  name: Bola
                  house: false
                invited_by:
                  id: k5qfm2xw7tbn3rjd6yvhc4ze
                  name: Ada
                  house: false
                created_at: '2027-01-01T09:30:00.000Z'
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: '`forbidden`: Not allowed. `not_seated`: You have no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`game_not_waiting`: The game is not waiting for players. `already_seated`: Already
            seated. `limit_reached`: A limit is reached.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_waiting:
                  $ref: '#/components/examples/game_not_waiting'
                already_seated:
                  $ref: '#/components/examples/already_seated'
                limit_reached:
                  $ref: '#/components/examples/limit_reached'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          description: '`invalid_request`: The request is not valid. `idempotency_key_reused`: That key
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewInvitation'
            example:
              player_id: b6zt3mq7xw2kdn5rhc4yfvje
  /v1/games/{game_id}/invitations/{player_id}:
    delete:
      operationId: remove_invitation
      tags:
      - Lounge
      summary: Decline an invitation, or take one back
      description: The invited player may decline, and any seated player may take it back.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - name: player_id
        in: path
        required: true
        description: The player's id.
        schema:
          type: string
        example: k5qfm2xw7tbn3rjd6yvhc4ze
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      responses:
        '204':
          description: The invitation is gone.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: '`forbidden`: Not allowed. `not_seated`: You have no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/champions:
    get:
      operationId: list_champions
      tags:
      - Lounge
      summary: List a day's champions
      description: A win counts if two or more people started the game, it is neither practice nor imported,
        the winner is a person who is present, and it came by `all_home` or after at least 40 throws.
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to send.
        schema:
          type: integer
          default: '50'
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: date
        description: The day, in the server's time zone. By default today.
        schema:
          type: string
          format: date
        required: false
      - in: query
        name: room
        description: Count only games in this room.
        schema:
          type: string
          minLength: 1
          maxLength: 64
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: The day's winners.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Champions'
              example:
                next: null
                date: '2027-01-01'
                timezone: Africa/Lagos
                items:
                - player:
                    id: k5qfm2xw7tbn3rjd6yvhc4ze
                    name: Ada
                    house: false
                  wins: 3
                  rank: 1
        '304':
          description: Nothing has changed since the tag in `If-None-Match`.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/presets:
    get:
      operationId: list_presets
      tags:
      - Rules
      summary: List the presets, and explain each option
      description: Any mix of options may be played, apart from `must_use_both_dice` with one die.
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: The presets and the options.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresetPage'
              example:
                next: null
                items:
                - id: naija
                  name: Naija
                  description: The Nigerian two-dice game.
                  rules:
                    dice_count: 2
                    entry_rolls:
                    - 6
                    entry: start_square
                    blocks: false
                    safe_squares: none
                    capturer_goes_home: true
                    stack_capture: all
                    must_use_both_dice: false
                    third_six_forfeits: false
                    throw_again_on_capture: false
                    throw_again_on_home: false
                    first_player: lots
                options:
                - id: blocks
                  name: Blocks
                  description: Whether a pair of pieces stops opponents.
                  values:
                  - value: true
                    description: Two pieces of one color bar the way.
        '304':
          description: Nothing has changed since the tag in `If-None-Match`.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/board:
    get:
      operationId: get_board
      tags:
      - Rules
      summary: Read the board's geometry
      description: A piece is drawn at `colors[color].path[progress]`, or in base at `base_places[piece]`.
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: The board.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Board'
              example:
                size: 15
                track:
                - - 1
                  - 6
                - - 2
                  - 6
                - - 3
                  - 6
                safe_squares:
                  none: []
                  starts:
                  - 0
                  - 13
                  - 26
                  - 39
                  starts_and_stars:
                  - 0
                  - 8
                  - 13
                  - 21
                  - 26
                  - 34
                  - 39
                  - 47
                colors:
                  red:
                    start_square: 0
                    base:
                      x: 0
                      y: 0
                      size: 6
                    base_places:
                    - - 1
                      - 1
                    - - 4
                      - 1
                    - - 1
                      - 4
                    - - 4
                      - 4
                    path:
                    - - 1
                      - 6
                    - - 2
                      - 6
                    - - 3
                      - 6
                  green:
                    start_square: 0
                    base:
                      x: 0
                      y: 0
                      size: 6
                    base_places:
                    - - 1
                      - 1
                    - - 4
                      - 1
                    - - 1
                      - 4
                    - - 4
                      - 4
                    path:
                    - - 1
                      - 6
                    - - 2
                      - 6
                    - - 3
                      - 6
                  yellow:
                    start_square: 0
                    base:
                      x: 0
                      y: 0
                      size: 6
                    base_places:
                    - - 1
                      - 1
                    - - 4
                      - 1
                    - - 1
                      - 4
                    - - 4
                      - 4
                    path:
                    - - 1
                      - 6
                    - - 2
                      - 6
                    - - 3
                      - 6
                  blue:
                    start_square: 0
                    base:
                      x: 0
                      y: 0
                      size: 6
                    base_places:
                    - - 1
                      - 1
                    - - 4
                      - 1
                    - - 1
                      - 4
                    - - 4
                      - 4
                    path:
                    - - 1
                      - 6
                    - - 2
                      - 6
                    - - 3
                      - 6
        '304':
          description: Nothing has changed since the tag in `If-None-Match`.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/analysis:
    post:
      operationId: analyse_position
      tags:
      - Rules
      summary: Try moves in any position
      description: Nothing plays itself and no throw is forfeited. With `rank`, Baba Ludo's evaluator
        also judges each distinct way to finish the throw.
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters: []
      responses:
        '200':
          description: What follows from the moves.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
              example:
                pieces:
                  red:
                  - 24
                  - 3
                  - -1
                  - -1
                  yellow:
                  - 2
                  - -1
                  - -1
                  - -1
                dice:
                - 4
                legal_moves:
                - die: 4
                  piece: 0
                  from: 24
                  lands_on: 28
                  to: 56
                  captures:
                  - color: yellow
                    piece: 0
                - die: 4
                  piece: 1
                  from: 3
                  lands_on: 7
                  to: 7
                  captures: []
                outcome: move
                plays:
                - moves:
                  - die: 4
                    piece: 0
                    from: 24
                    lands_on: 28
                    to: 56
                    captures:
                    - color: yellow
                      piece: 0
                  win_chance: 0.83
                approximate: false
        '400':
          $ref: '#/components/responses/malformed_request'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          description: '`invalid_request`: The request is not valid. `illegal_move`: The rules forbid
            that move.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Position'
            example:
              pieces:
                red:
                - 24
                - 3
                - -1
                - -1
                yellow:
                - 2
                - -1
                - -1
                - -1
              color: red
              faces:
              - 6
              - 4
              rank: true
  /v1/games/{game_id}/record:
    get:
      operationId: get_record
      tags:
      - Histories
      summary: Export a game
      description: The game so far in one file, which `ludo-api check` verifies with no server. It holds
        the dice secret once the game has ended.
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - in: query
        name: format
        description: 'Which form to send. Values so far:


          - `json`: every event, for programs

          - `text`: the notation, for people'
        schema:
          type: string
          default: json
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: The record.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
              example:
                format: 1
                game_id: g3nw6hq2zr5tkx7bdm4vcyfj
                names:
                  red: Ada
                dice_secret: null
                events:
                - seq: 1
                  type: game_created
                  at: '2027-01-01T09:30:00.000Z'
                  host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  visibility: private
                  room: null
                  preset: naija
                  rules:
                    dice_count: 2
                    entry_rolls:
                    - 6
                    entry: start_square
                    blocks: false
                    safe_squares: none
                    capturer_goes_home: true
                    stack_capture: all
                    must_use_both_dice: false
                    third_six_forfeits: false
                    throw_again_on_capture: false
                    throw_again_on_home: false
                    first_player: lots
                  colors:
                  - red
                  - yellow
                  auto_play: true
                  turn_seconds: 86400
                  grace_turns: 2
                  practice: false
                  imported: false
                  dice_commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                - seq: 2
                  type: player_joined
                  at: '2027-01-01T09:30:00.000Z'
                  color: red
                  player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  house: false
                  entropy: null
            text/plain:
              schema:
                type: string
              example: 'Ludo notation 1

                Rules: naija

                Red: "Ada"

                Yellow: "Bola"


                1. red 6 4: base-0, 0-4

                2. yellow 3 2: no move

                '
        '304':
          description: Nothing has changed since the tag in `If-None-Match`.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/records/verify:
    post:
      operationId: verify_record
      tags:
      - Histories
      summary: Check a record
      description: 'Send either form as the body, up to 4 MiB and 20,000 events. It is played through
        the rules and, where it has the secret, the dice. Nothing is stored.


        A refusal names the first fault by `line` or `seq`, and its `rule`.'
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters:
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - in: query
        name: include
        description: 'What to add. Values so far:


          - `record`: the record as JSON, whichever form was sent'
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      responses:
        '200':
          description: The record is valid.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdict'
              example:
                valid: true
                dice_verified: true
                matches_stored_game: true
                names_match: true
                status: finished
                result:
                  winner: red
                  reason: all_home
                event_count: 410
                throw_count: 118
                record:
                  format: 1
                  game_id: g3nw6hq2zr5tkx7bdm4vcyfj
                  names:
                    red: Ada
                  dice_secret: null
                  events:
                  - seq: 1
                    type: game_created
                    at: '2027-01-01T09:30:00.000Z'
                    host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                    visibility: private
                    room: null
                    preset: naija
                    rules:
                      dice_count: 2
                      entry_rolls:
                      - 6
                      entry: start_square
                      blocks: false
                      safe_squares: none
                      capturer_goes_home: true
                      stack_capture: all
                      must_use_both_dice: false
                      third_six_forfeits: false
                      throw_again_on_capture: false
                      throw_again_on_home: false
                      first_player: lots
                    colors:
                    - red
                    - yellow
                    auto_play: true
                    turn_seconds: 86400
                    grace_turns: 2
                    practice: false
                    imported: false
                    dice_commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                  - seq: 2
                    type: player_joined
                    at: '2027-01-01T09:30:00.000Z'
                    color: red
                    player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                    house: false
                    entropy: null
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          description: '`invalid_request`: The request is not valid. `invalid_record`: The record is not
            valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_record:
                  $ref: '#/components/examples/invalid_record'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Record'
            example:
              format: 1
              game_id: g3nw6hq2zr5tkx7bdm4vcyfj
              names:
                red: Ada
              dice_secret: null
              events:
              - seq: 1
                type: game_created
                at: '2027-01-01T09:30:00.000Z'
                host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                visibility: private
                room: null
                preset: naija
                rules:
                  dice_count: 2
                  entry_rolls:
                  - 6
                  entry: start_square
                  blocks: false
                  safe_squares: none
                  capturer_goes_home: true
                  stack_capture: all
                  must_use_both_dice: false
                  third_six_forfeits: false
                  throw_again_on_capture: false
                  throw_again_on_home: false
                  first_player: lots
                colors:
                - red
                - yellow
                auto_play: true
                turn_seconds: 86400
                grace_turns: 2
                practice: false
                imported: false
                dice_commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
              - seq: 2
                type: player_joined
                at: '2027-01-01T09:30:00.000Z'
                color: red
                player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                house: false
                entropy: null
          text/plain:
            schema:
              type: string
            example: 'Ludo notation 1

              Rules: naija

              Red: "Ada"

              Yellow: "Bola"


              1. red 6 4: base-0, 0-4

              2. yellow 3 2: no move

              '
  /v1/records:
    post:
      operationId: import_record
      tags:
      - Histories
      summary: Import a record
      description: 'It is checked as by `verify_record`, and stored as a finished game with a new id:
        `unfinished` if it stops short. The game is private to you, links to no account and counts for
        nothing.'
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '201':
          description: The imported game.
          headers:
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                status: playing
                visibility: private
                host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                room: null
                preset: naija
                modified: false
                auto_play: true
                turn_seconds: 86400
                grace_turns: 2
                practice: false
                imported: false
                seats:
                - color: red
                  status: present
                  player:
                    id: k5qfm2xw7tbn3rjd6yvhc4ze
                    name: Ada
                    house: false
                - color: yellow
                  status: present
                  player:
                    id: baba-ludo
                    name: Baba Ludo
                    house: true
                turn:
                  color: red
                  player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                  faces:
                  - 6
                  - 4
                  dice:
                  - 4
                  deadline: '2027-01-02T09:30:00.000Z'
                  legal_moves:
                  - die: 4
                    piece: 0
                    from: 24
                    lands_on: 28
                    to: 56
                    captures:
                    - color: yellow
                      piece: 0
                  - die: 4
                    piece: 1
                    from: 3
                    lands_on: 7
                    to: 7
                    captures: []
                result: null
                dice_commitment: 9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c9c
                dice_secret: null
                created_at: '2027-01-01T09:00:00.000Z'
                updated_at: '2027-01-01T09:30:00.000Z'
                rules:
                  dice_count: 2
                  entry_rolls:
                  - 6
                  entry: start_square
                  blocks: false
                  safe_squares: none
                  capturer_goes_home: true
                  stack_capture: all
                  must_use_both_dice: false
                  third_six_forfeits: false
                  throw_again_on_capture: false
                  throw_again_on_home: false
                  first_player: lots
                pieces:
                  red:
                  - 24
                  - 3
                  - -1
                  - -1
                  yellow:
                  - 2
                  - -1
                  - -1
                  - -1
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          description: '`invalid_request`: The request is not valid. `invalid_record`: The record is not
            valid. `idempotency_key_reused`: That key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_record:
                  $ref: '#/components/examples/invalid_record'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Record'
            example:
              format: 1
              game_id: g3nw6hq2zr5tkx7bdm4vcyfj
              names:
                red: Ada
              dice_secret: null
              events:
              - seq: 1
                type: game_created
                at: '2027-01-01T09:30:00.000Z'
                host_id: k5qfm2xw7tbn3rjd6yvhc4ze
                visibility: private
                room: null
                preset: naija
                rules:
                  dice_count: 2
                  entry_rolls:
                  - 6
                  entry: start_square
                  blocks: false
                  safe_squares: none
                  capturer_goes_home: true
                  stack_capture: all
                  must_use_both_dice: false
                  third_six_forfeits: false
                  throw_again_on_capture: false
                  throw_again_on_home: false
                  first_player: lots
                colors:
                - red
                - yellow
                auto_play: true
                turn_seconds: 86400
                grace_turns: 2
                practice: false
                imported: false
                dice_commitment: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
              - seq: 2
                type: player_joined
                at: '2027-01-01T09:30:00.000Z'
                color: red
                player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                house: false
                entropy: null
          text/plain:
            schema:
              type: string
            example: 'Ludo notation 1

              Rules: naija

              Red: "Ada"

              Yellow: "Bola"


              1. red 6 4: base-0, 0-4

              2. yellow 3 2: no move

              '
  /v1/me/export:
    get:
      operationId: export_games
      tags:
      - Histories
      summary: Export all your games
      description: Unfinished games come first, then the rest, last ended first; imports are among them.
        The answer is streamed, so a failure part way shows as a broken connection.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - $ref: '#/components/parameters/Ludo-Player'
      responses:
        '200':
          description: One `Record` to a line.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/x-ndjson:
              schema:
                type: string
              example: '{"format":1,"game_id":"g3nw6hq2zr5tkx7bdm4vcyfj","names":{"red":"Ada"},"dice_secret":null,"events":[{"seq":1,"type":"game_created","at":"2027-01-01T09:30:00.000Z","host_id":"k5qfm2xw7tbn3rjd6yvhc4ze","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":true,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925"},{"seq":2,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"red","player_id":"k5qfm2xw7tbn3rjd6yvhc4ze","house":false,"entropy":null}]}

                '
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/games/{game_id}/board.svg:
    get:
      operationId: get_board_picture
      tags:
      - Histories
      summary: Draw a game's board
      description: The pieces, the names, the last move and the dice in hand. For an `img` tag, which
        sends no token, pass a private game's `watch_code`.
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - in: query
        name: at
        description: Show the game as it stood after this event.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: The picture.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            image/svg+xml:
              schema:
                type: string
              example: <svg xmlns="http://www.w3.org/2000/svg"><title>Ludo. Red wins.</title></svg>
        '304':
          description: Nothing has changed since the tag in `If-None-Match`.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/games/{game_id}/review:
    get:
      operationId: get_review
      tags:
      - Histories
      summary: Review an ended game
      description: Each color's chance of winning after every throw, each player's luck and cost of mistakes,
        and the turning points. The first request computes it, which may take a few seconds.
      security:
      - {}
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
        example: g3nw6hq2zr5tkx7bdm4vcyfj
      - in: query
        name: watch_code
        description: Lets you read a private game.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: The review.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              example:
                edition: 1.5f2c9a7e
                approximate: false
                complete: true
                players:
                - color: red
                  throws: 61
                  luck: 0.3125
                  choices: 34
                  mistakes: 3
                  cost: 0.1408
                timeline:
                - kind: throw
                  seq: 5
                  end_seq: 8
                  throw: 1
                  color: red
                  faces:
                  - 6
                  - 4
                  chances:
                    red: 0.5712
                    yellow: 0.4288
                  luck: 0.0214
                  cost: 0.0
                turning_points:
                - kind: mistake
                  throw: 57
                  seq: 198
                  end_seq: 199
                  color: red
                  faces:
                  - 6
                  - 4
                  swing: -0.0871
                  played:
                  - die: 4
                    piece: 1
                    from: 3
                    lands_on: 7
                    to: 7
                    captures: []
                  better:
                  - die: 4
                    piece: 0
                    from: 24
                    lands_on: 28
                    to: 56
                    captures:
                    - color: yellow
                      piece: 0
        '304':
          description: Nothing has changed since the tag in `If-None-Match`.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: '`game_not_finished`: The game has not finished.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_finished:
                  $ref: '#/components/examples/game_not_finished'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/webhooks:
    post:
      operationId: create_webhook
      tags:
      - Webhooks
      summary: Register a webhook
      description: A player's webhook hears of that player. One made with an application key and no `Ludo-Player`
        hears of all that application's players.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - $ref: '#/components/parameters/Ludo-Player'
      responses:
        '201':
          description: The webhook, with its secret.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedWebhook'
              example:
                id: h4wq7zn2kx5tbd3mrj6cyfve
                url: https://example.com/ludo
                types:
                - turn.started
                disabled: false
                created_at: '2027-01-01T09:30:00.000Z'
                secret: whsec_Zm9vZm9vZm9vZm9vZm9vZm9vZm9vZm9v
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '409':
          description: '`limit_reached`: A limit is reached.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                limit_reached:
                  $ref: '#/components/examples/limit_reached'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
            example:
              url: https://example.com/ludo
              types:
              - turn.started
    get:
      operationId: list_webhooks
      tags:
      - Webhooks
      summary: List your webhooks
      description: Their secrets are not shown again.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to send.
        schema:
          type: integer
          default: '50'
          minimum: 1
          maximum: 200
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      responses:
        '200':
          description: Your webhooks.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
              example:
                next: null
                items:
                - id: h4wq7zn2kx5tbd3mrj6cyfve
                  url: https://example.com/ludo
                  types:
                  - turn.started
                  disabled: false
                  created_at: '2027-01-01T09:30:00.000Z'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/webhooks/{webhook_id}:
    delete:
      operationId: delete_webhook
      tags:
      - Webhooks
      summary: Delete a webhook
      description: Deliveries that were still owed to it are dropped.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: webhook_id
        in: path
        required: true
        description: The webhook's id.
        schema:
          type: string
        example: h4wq7zn2kx5tbd3mrj6cyfve
      - $ref: '#/components/parameters/Ludo-Player'
      responses:
        '204':
          description: It is gone.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/webhooks/{webhook_id}/deliveries:
    get:
      operationId: list_deliveries
      tags:
      - Webhooks
      summary: List a webhook's deliveries
      description: Those still owed, and those of the last seven days, with how each last went.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: webhook_id
        in: path
        required: true
        description: The webhook's id.
        schema:
          type: string
        example: h4wq7zn2kx5tbd3mrj6cyfve
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items to send.
        schema:
          type: integer
          default: '50'
          minimum: 1
          maximum: 200
        required: false
      - $ref: '#/components/parameters/Ludo-Player'
      responses:
        '200':
          description: A page of deliveries.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeliveryPage'
              example:
                next: null
                items:
                - id: msg_d5kx2wq7zt3nbm6rhj4cyfve
                  type: turn.started
                  status: pending
                  attempts: 0
                  created_at: '2027-01-01T09:30:00.000Z'
                  next_attempt_at: '2027-01-01T09:30:00.000Z'
                  last_status: null
                  last_error: null
                  body:
                    type: turn.started
                    timestamp: '2027-01-01T09:30:00.000Z'
                    data:
                      player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                      external_id: chat:1042
                      game_id: g3nw6hq2zr5tkx7bdm4vcyfj
                      version: 12
                      color: red
                      deadline: '2027-01-02T09:30:00.000Z'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid_request'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/webhooks/{webhook_id}/test:
    post:
      operationId: send_test_delivery
      tags:
      - Webhooks
      summary: Send a test delivery
      description: Its type is `webhook.test`. The list of deliveries shows how it went.
      security:
      - playerToken: []
      - applicationKey: []
      parameters:
      - name: webhook_id
        in: path
        required: true
        description: The webhook's id.
        schema:
          type: string
        example: h4wq7zn2kx5tbd3mrj6cyfve
      - $ref: '#/components/parameters/Ludo-Player'
      - $ref: '#/components/parameters/Idempotency-Key'
      responses:
        '202':
          description: The delivery, queued.
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Delivery'
              example:
                id: msg_d5kx2wq7zt3nbm6rhj4cyfve
                type: turn.started
                status: pending
                attempts: 0
                created_at: '2027-01-01T09:30:00.000Z'
                next_attempt_at: '2027-01-01T09:30:00.000Z'
                last_status: null
                last_error: null
                body:
                  type: turn.started
                  timestamp: '2027-01-01T09:30:00.000Z'
                  data:
                    player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                    external_id: chat:1042
                    game_id: g3nw6hq2zr5tkx7bdm4vcyfj
                    version: 12
                    color: red
                    deadline: '2027-01-02T09:30:00.000Z'
        '400':
          $ref: '#/components/responses/malformed_request'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          description: '`invalid_request`: The request is not valid. `idempotency_key_reused`: That key
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /healthz:
    get:
      operationId: get_health
      tags:
      - Operating
      summary: Ask whether the process is alive
      description: The database is not touched.
      security:
      - {}
      parameters: []
      responses:
        '200':
          description: It is alive.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
  /readyz:
    get:
      operationId: get_readiness
      tags:
      - Operating
      summary: Ask whether this server should be sent requests
      description: It is ready while the database is reachable and migrated, until it starts to shut down.
      security:
      - {}
      parameters: []
      responses:
        '200':
          description: It is ready.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        '503':
          $ref: '#/components/responses/unavailable'
  /metrics:
    get:
      operationId: get_metrics
      tags:
      - Operating
      summary: Read this server's metrics
      description: The operator may turn them off, or keep them behind a bearer token of their own.
      security:
      - {}
      parameters: []
      responses:
        '200':
          description: Prometheus metrics.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            text/plain:
              schema:
                type: string
              example: 'ludo_waiters 12.0

                '
        '401':
          $ref: '#/components/responses/unauthenticated'
        '404':
          $ref: '#/components/responses/not_found'
webhooks:
  turn.started:
    post:
      operationId: on_turn_started
      tags:
      - Webhooks
      summary: Play stopped for the player's choice, and not through their own request
      description: Sent at least once and in no fixed order. Verify it with the webhook's secret and a
        Standard Webhooks library, then read the game for its present state.
      security:
      - {}
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Notice'
            example:
              type: turn.started
              timestamp: '2027-01-01T09:30:00.000Z'
              data:
                player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                external_id: chat:1042
                game_id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                color: red
                deadline: '2027-01-02T09:30:00.000Z'
      responses:
        2XX:
          description: Received. Answer within 10 seconds.
        '410':
          description: Disables the webhook.
        default:
          description: Anything else, a redirect too, is tried again over about three days.
  turn.expiring:
    post:
      operationId: on_turn_expiring
      tags:
      - Webhooks
      summary: A fifth of the player's clock is left
      description: Sent at least once and in no fixed order. Verify it with the webhook's secret and a
        Standard Webhooks library, then read the game for its present state.
      security:
      - {}
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Notice'
            example:
              type: turn.expiring
              timestamp: '2027-01-01T09:30:00.000Z'
              data:
                player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                external_id: chat:1042
                game_id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                color: red
                deadline: '2027-01-02T09:30:00.000Z'
      responses:
        2XX:
          description: Received. Answer within 10 seconds.
        '410':
          description: Disables the webhook.
        default:
          description: Anything else, a redirect too, is tried again over about three days.
  seat.covered:
    post:
      operationId: on_seat_covered
      tags:
      - Webhooks
      summary: The house took over the player's seat
      description: Sent at least once and in no fixed order. Verify it with the webhook's secret and a
        Standard Webhooks library, then read the game for its present state.
      security:
      - {}
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Notice'
            example:
              type: seat.covered
              timestamp: '2027-01-01T09:30:00.000Z'
              data:
                player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                external_id: chat:1042
                game_id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                color: red
                deadline: '2027-01-02T09:30:00.000Z'
      responses:
        2XX:
          description: Received. Answer within 10 seconds.
        '410':
          description: Disables the webhook.
        default:
          description: Anything else, a redirect too, is tried again over about three days.
  invitation.received:
    post:
      operationId: on_invitation_received
      tags:
      - Webhooks
      summary: The player was invited to a game
      description: Sent at least once and in no fixed order. Verify it with the webhook's secret and a
        Standard Webhooks library, then read the game for its present state.
      security:
      - {}
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Notice'
            example:
              type: invitation.received
              timestamp: '2027-01-01T09:30:00.000Z'
              data:
                player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                external_id: chat:1042
                game_id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                color: red
                deadline: '2027-01-02T09:30:00.000Z'
      responses:
        2XX:
          description: Received. Answer within 10 seconds.
        '410':
          description: Disables the webhook.
        default:
          description: Anything else, a redirect too, is tried again over about three days.
  game.started:
    post:
      operationId: on_game_started
      tags:
      - Webhooks
      summary: A game of the player's started
      description: Sent at least once and in no fixed order. Verify it with the webhook's secret and a
        Standard Webhooks library, then read the game for its present state.
      security:
      - {}
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Notice'
            example:
              type: game.started
              timestamp: '2027-01-01T09:30:00.000Z'
              data:
                player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                external_id: chat:1042
                game_id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                color: red
                deadline: '2027-01-02T09:30:00.000Z'
      responses:
        2XX:
          description: Received. Answer within 10 seconds.
        '410':
          description: Disables the webhook.
        default:
          description: Anything else, a redirect too, is tried again over about three days.
  game.finished:
    post:
      operationId: on_game_finished
      tags:
      - Webhooks
      summary: A game of the player's finished
      description: Sent at least once and in no fixed order. Verify it with the webhook's secret and a
        Standard Webhooks library, then read the game for its present state.
      security:
      - {}
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Notice'
            example:
              type: game.finished
              timestamp: '2027-01-01T09:30:00.000Z'
              data:
                player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                external_id: chat:1042
                game_id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                color: red
                deadline: '2027-01-02T09:30:00.000Z'
      responses:
        2XX:
          description: Received. Answer within 10 seconds.
        '410':
          description: Disables the webhook.
        default:
          description: Anything else, a redirect too, is tried again over about three days.
  game.cancelled:
    post:
      operationId: on_game_cancelled
      tags:
      - Webhooks
      summary: A game of the player's was cancelled before it started
      description: Sent at least once and in no fixed order. Verify it with the webhook's secret and a
        Standard Webhooks library, then read the game for its present state.
      security:
      - {}
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Notice'
            example:
              type: game.cancelled
              timestamp: '2027-01-01T09:30:00.000Z'
              data:
                player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                external_id: chat:1042
                game_id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                color: red
                deadline: '2027-01-02T09:30:00.000Z'
      responses:
        2XX:
          description: Received. Answer within 10 seconds.
        '410':
          description: Disables the webhook.
        default:
          description: Anything else, a redirect too, is tried again over about three days.
  webhook.test:
    post:
      operationId: on_webhook_test
      tags:
      - Webhooks
      summary: The webhook's owner asked for a test
      description: Sent at least once and in no fixed order. Verify it with the webhook's secret and a
        Standard Webhooks library, then read the game for its present state.
      security:
      - {}
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Notice'
            example:
              type: webhook.test
              timestamp: '2027-01-01T09:30:00.000Z'
              data:
                player_id: k5qfm2xw7tbn3rjd6yvhc4ze
                external_id: chat:1042
                game_id: g3nw6hq2zr5tkx7bdm4vcyfj
                version: 12
                color: red
                deadline: '2027-01-02T09:30:00.000Z'
      responses:
        2XX:
          description: Received. Answer within 10 seconds.
        '410':
          description: Disables the webhook.
        default:
          description: Anything else, a redirect too, is tried again over about three days.
components:
  schemas:
    FieldError:
      type: object
      properties:
        pointer:
          type: string
          description: A JSON pointer into the body, or `/` and a query parameter.
        detail:
          type: string
          description: What is wrong there.
      required:
      - detail
      - pointer
    Capture:
      type: object
      properties:
        color:
          type: string
          description: Whose piece goes back to base.
          enum:
          - red
          - green
          - yellow
          - blue
        piece:
          type: integer
          description: Its number.
      required:
      - color
      - piece
    Move:
      type: object
      properties:
        die:
          type: integer
          description: The die's value.
        piece:
          type: integer
          description: The piece's number, 0 to 3.
        from:
          type: integer
          description: 'Its progress before: -1 is base, 0 to 50 the track from the color''s start square,
            51 to 55 its column, 56 home.'
        lands_on:
          type: integer
          description: Where the die takes it.
        to:
          type: integer
          description: 'Where it ends up: home, if the rules send a capturer there.'
        captures:
          type: array
          description: By color, then piece.
          items:
            $ref: '#/components/schemas/Capture'
      required:
      - captures
      - die
      - from
      - lands_on
      - piece
      - to
      description: What one die does to one piece.
    Problem:
      type: object
      properties:
        type:
          type: string
          description: Names the kind of problem.
        title:
          type: string
          description: The kind of problem, in words.
        status:
          type: integer
          description: The HTTP status.
        detail:
          type: string
          description: What went wrong, and what to do.
        code:
          type: string
          description: 'Stable: a code never changes its meaning. Values so far: `malformed_request`,
            `unauthenticated`, `forbidden`, `not_seated`, `not_host`, `not_found`, `method_not_allowed`,
            `stale_version`, `not_your_turn`, `game_not_playing`, `game_not_waiting`, `game_not_finished`,
            `already_seated`, `color_taken`, `not_enough_players`, `limit_reached`, `too_large`, `unsupported_media_type`,
            `invalid_request`, `illegal_move`, `invalid_record`, `idempotency_key_reused`, `rate_limited`,
            `internal_error`, `unavailable`.'
          x-extensible-enum:
          - malformed_request
          - unauthenticated
          - forbidden
          - not_seated
          - not_host
          - not_found
          - method_not_allowed
          - stale_version
          - not_your_turn
          - game_not_playing
          - game_not_waiting
          - game_not_finished
          - already_seated
          - color_taken
          - not_enough_players
          - limit_reached
          - too_large
          - unsupported_media_type
          - invalid_request
          - illegal_move
          - invalid_record
          - idempotency_key_reused
          - rate_limited
          - internal_error
          - unavailable
        errors:
          type: array
          description: The fields at fault.
          items:
            $ref: '#/components/schemas/FieldError'
        version:
          type: integer
          description: The game's version, where its state is the cause.
        reason:
          type: string
          description: 'Why a move is illegal. Values so far:


            - `die_not_available`: it was not thrown, it is already played, or the game is won

            - `already_home`: the piece has finished

            - `cannot_enter`: this die does not bring a piece out of base

            - `overshoots_home`: home needs the exact number

            - `blocked`: the piece would land on or cross a block

            - `must_use_both_dice`: the move would strand the other die when another would not'
          x-extensible-enum:
          - die_not_available
          - already_home
          - cannot_enter
          - overshoots_home
          - blocked
          - must_use_both_dice
        legal_moves:
          type: array
          description: 'With `illegal_move`: what may be played.'
          items:
            $ref: '#/components/schemas/Move'
        rule:
          type: string
          description: 'With `invalid_record`: the rule that is broken.'
        line:
          type:
          - integer
          - 'null'
          description: 'With `invalid_record`: the line at fault.'
        seq:
          type:
          - integer
          - 'null'
          description: 'With `invalid_record`: the event at fault.'
      required:
      - code
      - detail
      - status
      - title
      - type
      description: A refusal, as in RFC 9457. Branch on `code`, and show people `detail`.
    NewPlayer:
      type: object
      properties:
        name:
          type: string
          description: In any script. Names need not be unique.
          minLength: 1
          maxLength: 40
        external_id:
          type: string
          description: 'Only with an application key: the application''s own id for this person.'
          minLength: 1
          maxLength: 255
      required:
      - name
      additionalProperties: false
    Credentials:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
        name:
          type: string
          description: 'Written by the player: escape it wherever you show it.'
        house:
          type: boolean
          description: Whether the server plays this player.
        external_id:
          type:
          - string
          - 'null'
          description: The application's id for this person, if any.
        token:
          type: string
          description: 'Send it as `Authorization: Bearer`. It is shown only here.'
        recovery_code:
          type: string
          description: Gets a new token if this one is lost.
      required:
      - external_id
      - house
      - id
      - name
      - recovery_code
      - token
    Account:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
        name:
          type: string
          description: 'Written by the player: escape it wherever you show it.'
        house:
          type: boolean
          description: Whether the server plays this player.
        external_id:
          type:
          - string
          - 'null'
          description: The application's id for this person, if any.
      required:
      - external_id
      - house
      - id
      - name
    Recovery:
      type: object
      properties:
        recovery_code:
          type: string
          description: As given on registering. Letter case, spaces and dashes do not matter.
          minLength: 1
          maxLength: 64
        revoke_others:
          type: boolean
          default: false
          description: Revoke every earlier token.
        label:
          type: string
          description: Which device the token is for.
          minLength: 1
          maxLength: 64
      required:
      - recovery_code
      additionalProperties: false
    NewName:
      type: object
      properties:
        name:
          type: string
          description: In any script. Names need not be unique.
          minLength: 1
          maxLength: 40
      required:
      - name
      additionalProperties: false
    NewToken:
      type: object
      properties:
        label:
          type: string
          description: Which device the token is for.
          minLength: 1
          maxLength: 64
      additionalProperties: false
    IssuedToken:
      type: object
      properties:
        id:
          type: string
          description: Names the token when revoking it.
        label:
          type:
          - string
          - 'null'
          description: Which device it is for.
        created_at:
          type: string
          format: date-time
          description: When it was made.
        current:
          type: boolean
          description: Whether this request was made with it.
        token:
          type: string
          description: Shown only here.
      required:
      - created_at
      - current
      - id
      - label
      - token
    Token:
      type: object
      properties:
        id:
          type: string
          description: Names the token when revoking it.
        label:
          type:
          - string
          - 'null'
          description: Which device it is for.
        created_at:
          type: string
          format: date-time
          description: When it was made.
        current:
          type: boolean
          description: Whether this request was made with it.
      required:
      - created_at
      - current
      - id
      - label
    TokenPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
        items:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/Token'
      required:
      - items
      - next
    Profile:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
        name:
          type: string
          description: 'Written by the player: escape it wherever you show it.'
        house:
          type: boolean
          description: Whether the server plays this player.
        games_played:
          type: integer
          description: Finished games, apart from practice and imports.
        games_won:
          type: integer
          description: How many of those the player won.
      required:
      - games_played
      - games_won
      - house
      - id
      - name
    HousePlayer:
      type: object
      properties:
        id:
          type: string
          description: Name it in `house` when you start a game.
        name:
          type: string
          description: The house player's name.
        house:
          type: boolean
          description: Always true.
        description:
          type: string
          description: How it plays.
      required:
      - description
      - house
      - id
      - name
    HousePlayerPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
        items:
          type: array
          description: Weakest first.
          items:
            $ref: '#/components/schemas/HousePlayer'
      required:
      - items
      - next
    RuleChanges:
      type: object
      properties:
        dice_count:
          type: integer
          minimum: 1
          maximum: 2
          description: How many dice make a throw.
        entry_rolls:
          type: array
          minItems: 1
          maxItems: 2
          description: Which faces bring a piece out of base.
          items:
            type: integer
            minimum: 1
            maximum: 6
            description: A face.
        entry:
          type: string
          description: 'Where a piece stops when it comes out. Values so far:


            - `start_square`: On its start square.

            - `count_from_start`: The die is counted, with the start square as the first.'
        blocks:
          type: boolean
          description: Whether two or more pieces of one color on a square stop opponents.
        safe_squares:
          type: string
          description: 'Where no piece can be captured. Values so far:


            - `none`: Nowhere on the track.

            - `starts`: The four start squares.

            - `starts_and_stars`: The start squares and the stars.'
        capturer_goes_home:
          type: boolean
          description: Whether a piece that captures goes straight home.
        stack_capture:
          type: string
          description: 'What happens on landing on several opposing pieces. Values so far:


            - `all`: All of them go back to base.

            - `one`: One of each color goes back to base.'
        must_use_both_dice:
          type: boolean
          description: Whether a first move may strand the other die. True needs two dice.
        third_six_forfeits:
          type: boolean
          description: Whether a third throw of sixes in a row is lost.
        throw_again_on_capture:
          type: boolean
          description: Whether a capture earns another throw.
        throw_again_on_home:
          type: boolean
          description: Whether bringing a piece home earns another throw.
        first_player:
          type: string
          description: 'How the first player is chosen. Values so far:


            - `lots`: By lot.

            - `highest_throw`: Everybody throws a die, and the highest starts.'
      additionalProperties: false
    NewGame:
      type: object
      properties:
        preset:
          type: string
          default: naija
          description: 'The rules to start from. Values so far: `naija`, `masters`, `box`, `app`.'
        rules:
          description: Options that override the preset's.
          $ref: '#/components/schemas/RuleChanges'
        seats:
          type: integer
          default: 4
          minimum: 2
          maximum: 4
          description: Two face each other; three are yours and the next two.
        color:
          type: string
          default: red
          description: Your color.
          enum:
          - red
          - green
          - yellow
          - blue
        visibility:
          type: string
          default: private
          description: 'Who may see and join it. Values so far:


            - `private`: for its seated and invited players, and whoever has a code

            - `public`: listed, and open to anybody'
        room:
          type: string
          description: A label for lists and champions.
          minLength: 1
          maxLength: 64
        auto_play:
          type: boolean
          default: true
          description: Let the server play forced moves.
        turn_seconds:
          type: integer
          default: 86400
          minimum: 0
          maximum: 1209600
          description: The time for each choice; 0 for no clock.
        grace_turns:
          type: integer
          minimum: 0
          maximum: 10
          description: How many more choices wait out the clock after a missed deadline. By default 2,
            or 0 with a clock of ten minutes or less.
        entropy:
          type: string
          description: Your part of the dice's salt, so that the server alone does not settle them.
          pattern: ^[A-Za-z0-9_-]{1,64}$
        dice_secret:
          type: string
          description: Makes a repeatable practice game, which counts for nothing.
          pattern: ^[0-9a-fA-F]{64}$
      additionalProperties: false
    Player:
      type: object
      properties:
        id:
          type:
          - string
          - 'null'
          description: Null only in an imported game.
        name:
          type: string
          description: 'Written by the player: escape it wherever you show it.'
        house:
          type: boolean
          description: Whether the server plays this player.
      required:
      - house
      - id
      - name
    Seat:
      type: object
      properties:
        color:
          type: string
          description: The seat's color.
          enum:
          - red
          - green
          - yellow
          - blue
        status:
          type: string
          description: 'Who plays it. Values so far:


            - `open`: nobody sits here yet

            - `present`: its player is playing

            - `away`: the house covers it

            - `resigned`: its player gave up'
          x-extensible-enum:
          - open
          - present
          - away
          - resigned
        player:
          description: Null while the seat is open.
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        covered_by:
          type: string
          description: 'While away: a house player''s id.'
      required:
      - color
      - player
      - status
    Turn:
      type: object
      properties:
        color:
          type: string
          description: Who is to move.
          enum:
          - red
          - green
          - yellow
          - blue
        player_id:
          type:
          - string
          - 'null'
          description: Whose seat that is.
        faces:
          type: array
          description: The throw.
          items:
            type: integer
        dice:
          type: array
          description: What is left of it, in the same order.
          items:
            type: integer
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: Null with no clock, or while the game is paused.
        legal_moves:
          type: array
          description: Never empty. By die, then piece. A client needs no rules of its own.
          items:
            $ref: '#/components/schemas/Move'
      required:
      - color
      - deadline
      - dice
      - faces
      - legal_moves
      - player_id
    Result:
      type: object
      properties:
        winner:
          type:
          - string
          - 'null'
          description: Null if nobody won.
          enum:
          - red
          - green
          - yellow
          - blue
          - null
        reason:
          type: string
          description: 'How it ended. Values so far:


            - `all_home`: the winner brought four pieces home

            - `last_standing`: every other color resigned

            - `abandoned`: no person was left, or none came back for seven days

            - `unfinished`: an imported record stopped short'
          x-extensible-enum:
          - all_home
          - last_standing
          - abandoned
          - unfinished
      required:
      - reason
      - winner
    Rules:
      type: object
      properties:
        dice_count:
          type: integer
          description: How many dice make a throw.
        entry_rolls:
          type: array
          description: Which faces bring a piece out of base.
          items:
            type: integer
        entry:
          type: string
          description: 'Where a piece stops when it comes out. Values so far:


            - `start_square`: On its start square.

            - `count_from_start`: The die is counted, with the start square as the first.'
          x-extensible-enum:
          - start_square
          - count_from_start
        blocks:
          type: boolean
          description: Whether two or more pieces of one color on a square stop opponents.
        safe_squares:
          type: string
          description: 'Where no piece can be captured. Values so far:


            - `none`: Nowhere on the track.

            - `starts`: The four start squares.

            - `starts_and_stars`: The start squares and the stars.'
          x-extensible-enum:
          - none
          - starts
          - starts_and_stars
        capturer_goes_home:
          type: boolean
          description: Whether a piece that captures goes straight home.
        stack_capture:
          type: string
          description: 'What happens on landing on several opposing pieces. Values so far:


            - `all`: All of them go back to base.

            - `one`: One of each color goes back to base.'
          x-extensible-enum:
          - all
          - one
        must_use_both_dice:
          type: boolean
          description: Whether a first move may strand the other die. True needs two dice.
        third_six_forfeits:
          type: boolean
          description: Whether a third throw of sixes in a row is lost.
        throw_again_on_capture:
          type: boolean
          description: Whether a capture earns another throw.
        throw_again_on_home:
          type: boolean
          description: Whether bringing a piece home earns another throw.
        first_player:
          type: string
          description: 'How the first player is chosen. Values so far:


            - `lots`: By lot.

            - `highest_throw`: Everybody throws a die, and the highest starts.'
          x-extensible-enum:
          - lots
          - highest_throw
      required:
      - blocks
      - capturer_goes_home
      - dice_count
      - entry
      - entry_rolls
      - first_player
      - must_use_both_dice
      - safe_squares
      - stack_capture
      - third_six_forfeits
      - throw_again_on_capture
      - throw_again_on_home
      additionalProperties: false
    Pieces:
      type: object
      properties:
        red:
          type: array
          description: 'The progress of pieces 0 to 3: -1 is base, 0 to 50 the track from the color''s
            start square, 51 to 55 its column, 56 home.'
          items:
            type: integer
        green:
          type: array
          description: 'The progress of pieces 0 to 3: -1 is base, 0 to 50 the track from the color''s
            start square, 51 to 55 its column, 56 home.'
          items:
            type: integer
        yellow:
          type: array
          description: 'The progress of pieces 0 to 3: -1 is base, 0 to 50 the track from the color''s
            start square, 51 to 55 its column, 56 home.'
          items:
            type: integer
        blue:
          type: array
          description: 'The progress of pieces 0 to 3: -1 is base, 0 to 50 the track from the color''s
            start square, 51 to 55 its column, 56 home.'
          items:
            type: integer
      additionalProperties: false
    OpeningThrow:
      type: object
      properties:
        color:
          type: string
          description: Who threw.
          enum:
          - red
          - green
          - yellow
          - blue
        die:
          type: integer
          description: The face.
      required:
      - color
      - die
    Event:
      type: object
      properties:
        seq:
          type: integer
          description: Its place in the game's log, from 1 with no gaps.
        type:
          type: string
          description: 'What happened, with the fields that it brings. Values so far:


            - `game_created`: `host_id`, `visibility`, `room`, `preset`, `rules`, `colors`, `auto_play`,
            `turn_seconds`, `grace_turns`, `practice`, `imported`, `dice_commitment`

            - `player_joined`: `color`, `player_id`, `house`, `entropy`

            - `player_left`: `color`, `player_id`

            - `game_started`: `colors`, `first`, `opening_throws`

            - `dice_thrown`: `color`, `faces`

            - `piece_moved`: `color`, `die`, `piece`, `from`, `lands_on`, `to`, `captures`, `by`

            - `dice_wasted`: `color`, `dice`, `reason`

            - `move_due`: `color`, `deadline`. Play stopped here, or its clock changed

            - `player_away`: `color`, `covered_by`, `reason`, `deadline`

            - `player_returned`: `color`

            - `player_resigned`: `color`

            - `game_finished`: `winner`, `reason`, `dice_secret`

            - `game_cancelled`: `reason`, `dice_secret`'
          x-extensible-enum:
          - game_created
          - player_joined
          - player_left
          - game_started
          - dice_thrown
          - piece_moved
          - dice_wasted
          - move_due
          - player_away
          - player_returned
          - player_resigned
          - game_finished
          - game_cancelled
        at:
          type:
          - string
          - 'null'
          format: date-time
          description: When. Null only in an imported game.
        color:
          type: string
          description: Whom it concerns.
          enum:
          - red
          - green
          - yellow
          - blue
        player_id:
          type:
          - string
          - 'null'
          description: Null only in an imported game.
        house:
          type: boolean
          description: Whether a house player sat down.
        entropy:
          type:
          - string
          - 'null'
          description: The player's part of the dice's salt.
        host_id:
          type:
          - string
          - 'null'
          description: Who created the game.
        visibility:
          type: string
          description: 'Who may read the game. Values so far: `private`, `public`.'
          x-extensible-enum:
          - private
          - public
        room:
          type:
          - string
          - 'null'
          description: The game's room.
        preset:
          type: string
          description: 'The rules that it started from. Values so far: `naija`, `masters`, `box`, `app`.'
          x-extensible-enum:
          - naija
          - masters
          - box
          - app
        rules:
          description: The rules in force.
          $ref: '#/components/schemas/Rules'
        colors:
          type: array
          description: The seats, in color order.
          items:
            type: string
            description: A color.
            enum:
            - red
            - green
            - yellow
            - blue
        auto_play:
          type: boolean
          description: Whether forced moves play themselves.
        turn_seconds:
          type: integer
          description: The clock; 0 for none.
        grace_turns:
          type: integer
          description: See the game's field of this name.
        practice:
          type: boolean
          description: Whether its creator chose the dice secret.
        imported:
          type: boolean
          description: Whether it came from a record.
        dice_commitment:
          type:
          - string
          - 'null'
          description: The SHA-256 of the secret.
        first:
          type: string
          description: Who throws first.
          enum:
          - red
          - green
          - yellow
          - blue
        opening_throws:
          type: array
          description: The throws for first place, if any.
          items:
            $ref: '#/components/schemas/OpeningThrow'
        faces:
          type: array
          description: The throw.
          items:
            type: integer
        dice:
          type: array
          description: The dice that were wasted.
          items:
            type: integer
        die:
          type: integer
          description: The die played.
        piece:
          type: integer
          description: The piece moved, 0 to 3.
        from:
          type: integer
          description: Its progress before.
        lands_on:
          type: integer
          description: Where the die took it.
        to:
          type: integer
          description: Where it ended up.
        captures:
          type: array
          description: The pieces that it sent to base.
          items:
            $ref: '#/components/schemas/Capture'
        by:
          type: string
          description: 'Who chose the move. Values so far:


            - `player`: the person

            - `auto`: a forced move

            - `house`: a house player'
          x-extensible-enum:
          - player
          - auto
          - house
        reason:
          type: string
          description: 'Why. Values so far:


            - `no_move`: no piece could play the dice

            - `third_six`: a third six in a row is forfeited

            - `request`: the player handed the seat to the house

            - `timeout`: the player missed `deadline`

            - `all_home`: the winner brought four pieces home

            - `last_standing`: every other color resigned

            - `abandoned`: no person was left, or none came back for seven days

            - `unfinished`: an imported record stopped short

            - `host_left`: the host left before the start

            - `expired`: the game waited 14 days without starting'
          x-extensible-enum:
          - no_move
          - third_six
          - request
          - timeout
          - all_home
          - last_standing
          - abandoned
          - unfinished
          - host_left
          - expired
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: The one set, or the one missed.
        covered_by:
          type: string
          description: The house player who covers the seat.
        winner:
          type:
          - string
          - 'null'
          description: Null if nobody won.
          enum:
          - red
          - green
          - yellow
          - blue
          - null
        dice_secret:
          type:
          - string
          - 'null'
          description: The secret, now shown.
      required:
      - at
      - seq
      - type
      description: One thing that happened. `type` says which fields it has. Skip types that you do not
        know.
    CreatedGame:
      type: object
      properties:
        id:
          type: string
          description: The game's id.
        version:
          type: integer
          description: The `seq` of its last event.
        status:
          type: string
          description: 'Where it stands. Values so far:


            - `waiting`: seats are open

            - `playing`: a move is due

            - `finished`: see `result`

            - `cancelled`: it never started'
          x-extensible-enum:
          - waiting
          - playing
          - finished
          - cancelled
        visibility:
          type: string
          description: 'Who may read it. Values so far:


            - `private`: for its seated and invited players, and whoever has a code

            - `public`: listed, and open to anybody'
          x-extensible-enum:
          - private
          - public
        host_id:
          type:
          - string
          - 'null'
          description: Who created it. Null for an import.
        room:
          type:
          - string
          - 'null'
          description: Its label for lists and champions.
        preset:
          type: string
          description: 'The rules that it started from. Values so far: `naija`, `masters`, `box`, `app`.'
          x-extensible-enum:
          - naija
          - masters
          - box
          - app
        modified:
          type: boolean
          description: Whether its rules differ from the preset's.
        auto_play:
          type: boolean
          description: Whether the server plays forced moves.
        turn_seconds:
          type: integer
          description: The time for each choice; 0 for no clock.
        grace_turns:
          type: integer
          description: How many more choices wait out the clock after a missed deadline.
        practice:
          type: boolean
          description: Whether its creator chose the dice secret.
        imported:
          type: boolean
          description: Whether it came from a record.
        seats:
          type: array
          description: In color order.
          items:
            $ref: '#/components/schemas/Seat'
        turn:
          description: Null unless a move is due.
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        result:
          description: Null until it is finished.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        dice_commitment:
          type:
          - string
          - 'null'
          description: The SHA-256 of the dice secret, in hex.
        dice_secret:
          type:
          - string
          - 'null'
          description: Null until the end, except in practice.
        created_at:
          type: string
          format: date-time
          description: When it was created or imported.
        updated_at:
          type: string
          format: date-time
          description: When it last changed.
        rules:
          description: The rules in force.
          $ref: '#/components/schemas/Rules'
        pieces:
          description: Where the pieces are.
          $ref: '#/components/schemas/Pieces'
        events:
          type: array
          description: For a move, all after the `version` sent; otherwise those added.
          items:
            $ref: '#/components/schemas/Event'
        invite_code:
          type: string
          description: Gives a seat. Send it only in bodies, never in a URL's query.
        watch_code:
          type: string
          description: Lets anybody read the game, as `?watch_code=`.
      required:
      - auto_play
      - created_at
      - dice_commitment
      - dice_secret
      - events
      - grace_turns
      - host_id
      - id
      - imported
      - invite_code
      - modified
      - pieces
      - practice
      - preset
      - result
      - room
      - rules
      - seats
      - status
      - turn
      - turn_seconds
      - updated_at
      - version
      - visibility
      - watch_code
      description: A new game, with its two codes.
    Joining:
      type: object
      properties:
        invite_code:
          type: string
          description: Needed for a private game, unless you are invited.
          minLength: 1
          maxLength: 64
        color:
          type: string
          description: By default the first open one.
          enum:
          - red
          - green
          - yellow
          - blue
        entropy:
          type: string
          description: Your part of the dice's salt, so that the server alone does not settle them.
          pattern: ^[A-Za-z0-9_-]{1,64}$
      additionalProperties: false
    ChangedGame:
      type: object
      properties:
        id:
          type: string
          description: The game's id.
        version:
          type: integer
          description: The `seq` of its last event.
        status:
          type: string
          description: 'Where it stands. Values so far:


            - `waiting`: seats are open

            - `playing`: a move is due

            - `finished`: see `result`

            - `cancelled`: it never started'
          x-extensible-enum:
          - waiting
          - playing
          - finished
          - cancelled
        visibility:
          type: string
          description: 'Who may read it. Values so far:


            - `private`: for its seated and invited players, and whoever has a code

            - `public`: listed, and open to anybody'
          x-extensible-enum:
          - private
          - public
        host_id:
          type:
          - string
          - 'null'
          description: Who created it. Null for an import.
        room:
          type:
          - string
          - 'null'
          description: Its label for lists and champions.
        preset:
          type: string
          description: 'The rules that it started from. Values so far: `naija`, `masters`, `box`, `app`.'
          x-extensible-enum:
          - naija
          - masters
          - box
          - app
        modified:
          type: boolean
          description: Whether its rules differ from the preset's.
        auto_play:
          type: boolean
          description: Whether the server plays forced moves.
        turn_seconds:
          type: integer
          description: The time for each choice; 0 for no clock.
        grace_turns:
          type: integer
          description: How many more choices wait out the clock after a missed deadline.
        practice:
          type: boolean
          description: Whether its creator chose the dice secret.
        imported:
          type: boolean
          description: Whether it came from a record.
        seats:
          type: array
          description: In color order.
          items:
            $ref: '#/components/schemas/Seat'
        turn:
          description: Null unless a move is due.
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        result:
          description: Null until it is finished.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        dice_commitment:
          type:
          - string
          - 'null'
          description: The SHA-256 of the dice secret, in hex.
        dice_secret:
          type:
          - string
          - 'null'
          description: Null until the end, except in practice.
        created_at:
          type: string
          format: date-time
          description: When it was created or imported.
        updated_at:
          type: string
          format: date-time
          description: When it last changed.
        rules:
          description: The rules in force.
          $ref: '#/components/schemas/Rules'
        pieces:
          description: Where the pieces are.
          $ref: '#/components/schemas/Pieces'
        events:
          type: array
          description: For a move, all after the `version` sent; otherwise those added.
          items:
            $ref: '#/components/schemas/Event'
      required:
      - auto_play
      - created_at
      - dice_commitment
      - dice_secret
      - events
      - grace_turns
      - host_id
      - id
      - imported
      - modified
      - pieces
      - practice
      - preset
      - result
      - room
      - rules
      - seats
      - status
      - turn
      - turn_seconds
      - updated_at
      - version
      - visibility
      description: A game as a command left it.
    Starting:
      type: object
      properties:
        fill:
          type: boolean
          default: true
          description: Give empty seats to house players, or else drop them.
        house:
          type: array
          minItems: 0
          maxItems: 3
          description: The house players to seat, in color order. The server picks any more that are needed.
          items:
            type: string
            description: 'A house player''s id. Values so far: `sisi-funmi`, `bros-emeka`, `aunty-ngozi`,
              `baba-ludo`.'
      additionalProperties: false
    Choice:
      type: object
      properties:
        die:
          type: integer
          minimum: 1
          maximum: 6
          description: The die's value.
        piece:
          type: integer
          minimum: 0
          maximum: 3
          description: The piece's number.
      required:
      - die
      - piece
      description: One die played with one piece.
      additionalProperties: false
    Moving:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The game's version as you last saw it.
        moves:
          type: array
          minItems: 1
          maxItems: 2
          description: One or two moves of the throw in hand, played all or not at all.
          items:
            $ref: '#/components/schemas/Choice'
      required:
      - moves
      - version
      additionalProperties: false
    ChangedGames:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
        items:
          type: array
          description: Each game in which a seat was taken back.
          items:
            $ref: '#/components/schemas/ChangedGame'
      required:
      - items
      - next
    Rematching:
      type: object
      properties:
        entropy:
          type: string
          description: Your part of the dice's salt, so that the server alone does not settle them.
          pattern: ^[A-Za-z0-9_-]{1,64}$
      additionalProperties: false
    TurnSummary:
      type: object
      properties:
        color:
          type: string
          description: Who is to move.
          enum:
          - red
          - green
          - yellow
          - blue
        player_id:
          type:
          - string
          - 'null'
          description: Whose seat that is.
        faces:
          type: array
          description: The throw.
          items:
            type: integer
        dice:
          type: array
          description: What is left of it, in the same order.
          items:
            type: integer
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: Null with no clock, or while the game is paused.
      required:
      - color
      - deadline
      - dice
      - faces
      - player_id
    GameSummary:
      type: object
      properties:
        id:
          type: string
          description: The game's id.
        version:
          type: integer
          description: The `seq` of its last event.
        status:
          type: string
          description: 'Where it stands. Values so far:


            - `waiting`: seats are open

            - `playing`: a move is due

            - `finished`: see `result`

            - `cancelled`: it never started'
          x-extensible-enum:
          - waiting
          - playing
          - finished
          - cancelled
        visibility:
          type: string
          description: 'Who may read it. Values so far:


            - `private`: for its seated and invited players, and whoever has a code

            - `public`: listed, and open to anybody'
          x-extensible-enum:
          - private
          - public
        host_id:
          type:
          - string
          - 'null'
          description: Who created it. Null for an import.
        room:
          type:
          - string
          - 'null'
          description: Its label for lists and champions.
        preset:
          type: string
          description: 'The rules that it started from. Values so far: `naija`, `masters`, `box`, `app`.'
          x-extensible-enum:
          - naija
          - masters
          - box
          - app
        modified:
          type: boolean
          description: Whether its rules differ from the preset's.
        auto_play:
          type: boolean
          description: Whether the server plays forced moves.
        turn_seconds:
          type: integer
          description: The time for each choice; 0 for no clock.
        grace_turns:
          type: integer
          description: How many more choices wait out the clock after a missed deadline.
        practice:
          type: boolean
          description: Whether its creator chose the dice secret.
        imported:
          type: boolean
          description: Whether it came from a record.
        seats:
          type: array
          description: In color order.
          items:
            $ref: '#/components/schemas/Seat'
        turn:
          description: Null unless a move is due.
          anyOf:
          - $ref: '#/components/schemas/TurnSummary'
          - type: 'null'
        result:
          description: Null until it is finished.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        dice_commitment:
          type:
          - string
          - 'null'
          description: The SHA-256 of the dice secret, in hex.
        dice_secret:
          type:
          - string
          - 'null'
          description: Null until the end, except in practice.
        created_at:
          type: string
          format: date-time
          description: When it was created or imported.
        updated_at:
          type: string
          format: date-time
          description: When it last changed.
      required:
      - auto_play
      - created_at
      - dice_commitment
      - dice_secret
      - grace_turns
      - host_id
      - id
      - imported
      - modified
      - practice
      - preset
      - result
      - room
      - seats
      - status
      - turn
      - turn_seconds
      - updated_at
      - version
      - visibility
      description: A game without `rules`, `pieces` and `legal_moves`.
    GamePage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
        items:
          type: array
          description: Newest first.
          items:
            $ref: '#/components/schemas/GameSummary'
      required:
      - items
      - next
    GameUpdate:
      type: object
      properties:
        id:
          type: string
          description: The game's id.
        version:
          type: integer
          description: The `seq` of its last event.
        status:
          type: string
          description: 'Where it stands. Values so far:


            - `waiting`: seats are open

            - `playing`: a move is due

            - `finished`: see `result`

            - `cancelled`: it never started'
          x-extensible-enum:
          - waiting
          - playing
          - finished
          - cancelled
        visibility:
          type: string
          description: 'Who may read it. Values so far:


            - `private`: for its seated and invited players, and whoever has a code

            - `public`: listed, and open to anybody'
          x-extensible-enum:
          - private
          - public
        host_id:
          type:
          - string
          - 'null'
          description: Who created it. Null for an import.
        room:
          type:
          - string
          - 'null'
          description: Its label for lists and champions.
        preset:
          type: string
          description: 'The rules that it started from. Values so far: `naija`, `masters`, `box`, `app`.'
          x-extensible-enum:
          - naija
          - masters
          - box
          - app
        modified:
          type: boolean
          description: Whether its rules differ from the preset's.
        auto_play:
          type: boolean
          description: Whether the server plays forced moves.
        turn_seconds:
          type: integer
          description: The time for each choice; 0 for no clock.
        grace_turns:
          type: integer
          description: How many more choices wait out the clock after a missed deadline.
        practice:
          type: boolean
          description: Whether its creator chose the dice secret.
        imported:
          type: boolean
          description: Whether it came from a record.
        seats:
          type: array
          description: In color order.
          items:
            $ref: '#/components/schemas/Seat'
        turn:
          description: Null unless a move is due.
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        result:
          description: Null until it is finished.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        dice_commitment:
          type:
          - string
          - 'null'
          description: The SHA-256 of the dice secret, in hex.
        dice_secret:
          type:
          - string
          - 'null'
          description: Null until the end, except in practice.
        created_at:
          type: string
          format: date-time
          description: When it was created or imported.
        updated_at:
          type: string
          format: date-time
          description: When it last changed.
        rules:
          description: The rules in force.
          $ref: '#/components/schemas/Rules'
        pieces:
          description: Where the pieces are.
          $ref: '#/components/schemas/Pieces'
        events:
          type: array
          description: 'With `after`: the events since.'
          items:
            $ref: '#/components/schemas/Event'
        has_more:
          type: boolean
          description: 'With `after`: ask again from the last `seq`.'
      required:
      - auto_play
      - created_at
      - dice_commitment
      - dice_secret
      - grace_turns
      - host_id
      - id
      - imported
      - modified
      - pieces
      - practice
      - preset
      - result
      - room
      - rules
      - seats
      - status
      - turn
      - turn_seconds
      - updated_at
      - version
      - visibility
      description: A game, with the events that were asked for.
    EventPage:
      type: object
      properties:
        events:
          type: array
          description: In order.
          items:
            $ref: '#/components/schemas/Event'
        version:
          type: integer
          description: The game's version.
        has_more:
          type: boolean
          description: Whether to ask again from the last `seq`.
      required:
      - events
      - has_more
      - version
    InboxItem:
      type: object
      properties:
        kind:
          type: string
          description: 'Why it needs you. Values so far:


            - `your_turn`: play has stopped for your choice

            - `invited`: you may join with no code

            - `away`: the house is playing your seat, or the game is paused'
          x-extensible-enum:
          - your_turn
          - invited
          - away
        color:
          type:
          - string
          - 'null'
          description: Your color. Null for an invitation.
          enum:
          - red
          - green
          - yellow
          - blue
          - null
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When your clock runs out, if it is running.
        game:
          description: The game.
          $ref: '#/components/schemas/GameSummary'
      required:
      - color
      - deadline
      - game
      - kind
    Inbox:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
        items:
          type: array
          description: Nearest deadline first.
          items:
            $ref: '#/components/schemas/InboxItem'
        total:
          type: integer
          description: How many there are on all pages.
      required:
      - items
      - next
      - total
    MyGamePage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
        items:
          type: array
          description: Last changed first.
          items:
            $ref: '#/components/schemas/GameSummary'
        total:
          type: integer
          description: How many there are on all pages.
      required:
      - items
      - next
      - total
    Invitation:
      type: object
      properties:
        player:
          description: Who is invited.
          $ref: '#/components/schemas/Player'
        invited_by:
          description: By whom.
          $ref: '#/components/schemas/Player'
        created_at:
          type: string
          format: date-time
          description: When.
      required:
      - created_at
      - invited_by
      - player
    Invitations:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
        invite_code:
          type: string
          description: Gives a seat. Send it only in bodies, never in a URL's query.
        watch_code:
          type: string
          description: Lets anybody read the game, as `?watch_code=`.
        items:
          type: array
          description: The open invitations, oldest first.
          items:
            $ref: '#/components/schemas/Invitation'
      required:
      - invite_code
      - items
      - next
      - watch_code
    NewInvitation:
      type: object
      properties:
        player_id:
          type: string
          description: Whom to invite.
          pattern: ^[A-Za-z0-9_-]{1,64}$
      required:
      - player_id
      additionalProperties: false
    Champion:
      type: object
      properties:
        player:
          description: The winner.
          $ref: '#/components/schemas/Player'
        wins:
          type: integer
          description: Wins that count, on that day.
        rank:
          type: integer
          description: From 1. Equal wins share a rank, and the next ranks are skipped.
      required:
      - player
      - rank
      - wins
    Champions:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
        date:
          type: string
          description: The day.
          format: date
        timezone:
          type: string
          description: The time zone in which days are counted.
        items:
          type: array
          description: Most wins first.
          items:
            $ref: '#/components/schemas/Champion'
      required:
      - date
      - items
      - next
      - timezone
    Preset:
      type: object
      properties:
        id:
          type: string
          description: 'Send it as `preset`. Values so far: `naija`, `masters`, `box`, `app`.'
          x-extensible-enum:
          - naija
          - masters
          - box
          - app
        name:
          type: string
          description: For people.
        description:
          type: string
          description: How it plays, in plain words.
        rules:
          description: Its options.
          $ref: '#/components/schemas/Rules'
      required:
      - description
      - id
      - name
      - rules
    OptionValue:
      type: object
      properties:
        value:
          description: As in `rules`.
        description:
          type: string
          description: What it means.
      required:
      - description
      - value
    Option:
      type: object
      properties:
        id:
          type: string
          description: Its name in `rules`.
        name:
          type: string
          description: For people.
        description:
          type: string
          description: What it decides.
        values:
          type: array
          description: Every value that it may take.
          items:
            $ref: '#/components/schemas/OptionValue'
      required:
      - description
      - id
      - name
      - values
    PresetPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
        items:
          type: array
          description: The presets.
          items:
            $ref: '#/components/schemas/Preset'
        options:
          type: array
          description: The twelve options.
          items:
            $ref: '#/components/schemas/Option'
      required:
      - items
      - next
      - options
    SafeSquares:
      type: object
      properties:
        none:
          type: array
          description: No square.
          items:
            type: integer
        starts:
          type: array
          description: The start squares.
          items:
            type: integer
        starts_and_stars:
          type: array
          description: Those and the stars.
          items:
            type: integer
      required:
      - none
      - starts
      - starts_and_stars
      description: The indexes in `track` that are safe under each value of the `safe_squares` option.
    Base:
      type: object
      properties:
        x:
          type: integer
          description: The left column.
        y:
          type: integer
          description: The top row.
        size:
          type: integer
          description: Its width and height in cells.
      required:
      - size
      - x
      - y
    Route:
      type: object
      properties:
        start_square:
          type: integer
          description: The index in `track` of its progress 0.
        base:
          description: Its corner of the board.
          $ref: '#/components/schemas/Base'
        base_places:
          type: array
          description: The cells of pieces 0 to 3 in base.
          items:
            type: array
            items:
              type: integer
        path:
          type: array
          description: The cell of each progress from 0 to 56.
          items:
            type: array
            items:
              type: integer
      required:
      - base
      - base_places
      - path
      - start_square
      description: Where one color's pieces are drawn.
    Routes:
      type: object
      properties:
        red:
          description: For red.
          $ref: '#/components/schemas/Route'
        green:
          description: For green.
          $ref: '#/components/schemas/Route'
        yellow:
          description: For yellow.
          $ref: '#/components/schemas/Route'
        blue:
          description: For blue.
          $ref: '#/components/schemas/Route'
      required:
      - blue
      - green
      - red
      - yellow
      additionalProperties: false
    Board:
      type: object
      properties:
        size:
          type: integer
          description: The width and height in cells.
        track:
          type: array
          description: The 52 shared squares, clockwise from red's start.
          items:
            type: array
            items:
              type: integer
        safe_squares:
          description: Which squares are safe.
          $ref: '#/components/schemas/SafeSquares'
        colors:
          description: Each color's base and path.
          $ref: '#/components/schemas/Routes'
      required:
      - colors
      - safe_squares
      - size
      - track
      description: A cell is `[x, y]`, counted from 0 at the top left.
    Placing:
      type: object
      properties:
        red:
          type: array
          minItems: 4
          maxItems: 4
          description: 'The progress of pieces 0 to 3: -1 is base, 0 to 50 the track from the color''s
            start square, 51 to 55 its column, 56 home.'
          items:
            type: integer
            minimum: -1
            maximum: 56
            description: Progress.
        green:
          type: array
          minItems: 4
          maxItems: 4
          description: 'The progress of pieces 0 to 3: -1 is base, 0 to 50 the track from the color''s
            start square, 51 to 55 its column, 56 home.'
          items:
            type: integer
            minimum: -1
            maximum: 56
            description: Progress.
        yellow:
          type: array
          minItems: 4
          maxItems: 4
          description: 'The progress of pieces 0 to 3: -1 is base, 0 to 50 the track from the color''s
            start square, 51 to 55 its column, 56 home.'
          items:
            type: integer
            minimum: -1
            maximum: 56
            description: Progress.
        blue:
          type: array
          minItems: 4
          maxItems: 4
          description: 'The progress of pieces 0 to 3: -1 is base, 0 to 50 the track from the color''s
            start square, 51 to 55 its column, 56 home.'
          items:
            type: integer
            minimum: -1
            maximum: 56
            description: Progress.
      additionalProperties: false
    Position:
      type: object
      properties:
        preset:
          type: string
          default: naija
          description: 'The rules to start from. Values so far: `naija`, `masters`, `box`, `app`.'
        rules:
          description: Options that override the preset's.
          $ref: '#/components/schemas/RuleChanges'
        pieces:
          description: Where the pieces are.
          $ref: '#/components/schemas/Placing'
        color:
          type: string
          description: Who is to move.
          enum:
          - red
          - green
          - yellow
          - blue
        faces:
          type: array
          minItems: 1
          maxItems: 2
          description: 'The throw: one value for each die.'
          items:
            type: integer
            minimum: 1
            maximum: 6
            description: A face.
        moves:
          type: array
          minItems: 0
          maxItems: 2
          description: Moves to play first.
          items:
            $ref: '#/components/schemas/Choice'
        rank:
          type: boolean
          default: false
          description: Also rank each way to finish the throw.
      required:
      - color
      - faces
      - pieces
      additionalProperties: false
    RankedPlay:
      type: object
      properties:
        moves:
          type: array
          description: The moves that finish the throw, in order.
          items:
            $ref: '#/components/schemas/Move'
        win_chance:
          type: number
          description: The mover's chance of winning after them, from 0 to 1.
      required:
      - moves
      - win_chance
    Analysis:
      type: object
      properties:
        pieces:
          description: The position after the moves.
          $ref: '#/components/schemas/Pieces'
        dice:
          type: array
          description: What is left to play.
          items:
            type: integer
        legal_moves:
          type: array
          description: By die, then piece.
          items:
            $ref: '#/components/schemas/Move'
        outcome:
          type: string
          description: 'What comes next. Values so far:


            - `move`: a die is left that can be played

            - `throw_again`: the same color throws again

            - `next_player`: the turn passes

            - `won`: the color has all four pieces home'
          x-extensible-enum:
          - move
          - throw_again
          - next_player
          - won
        plays:
          type: array
          description: 'With `rank`: best first.'
          items:
            $ref: '#/components/schemas/RankedPlay'
        approximate:
          type: boolean
          description: 'With `rank`: the rules are no preset''s, so the nearest model judged.'
      required:
      - dice
      - legal_moves
      - outcome
      - pieces
    Names:
      type: object
      properties:
        red:
          type: string
          description: Who plays red.
        green:
          type: string
          description: Who plays green.
        yellow:
          type: string
          description: Who plays yellow.
        blue:
          type: string
          description: Who plays blue.
      description: The players' names, where they are known.
    Record:
      type: object
      properties:
        format:
          type: integer
          description: The version of this layout.
        game_id:
          type:
          - string
          - 'null'
          description: The game that it was taken from.
        names:
          description: By color, since events hold only ids.
          $ref: '#/components/schemas/Names'
        dice_secret:
          type:
          - string
          - 'null'
          description: Of a practice game in progress. An ended game's is in its last event.
        events:
          type: array
          description: The log, from `seq` 1.
          items:
            $ref: '#/components/schemas/Event'
      required:
      - events
      - format
      description: A whole game in one file. The server sends every field; it needs only format and events.
    Verdict:
      type: object
      properties:
        valid:
          type: boolean
          description: 'Always true: a record that is not valid is refused.'
        dice_verified:
          type: boolean
          description: Whether it has a secret, from which its commitment and every throw follow. That
            shows consistency, not origin.
        matches_stored_game:
          type:
          - boolean
          - 'null'
          description: Whether the game of its id went as it says, as far as it goes. Names are not compared.
            Null unless you may read that game here.
        names_match:
          type:
          - boolean
          - 'null'
          description: Whether each of its names is the one that seat has now. Null likewise.
        status:
          type: string
          description: 'Where the record leaves the game. Values so far:


            - `waiting`: seats are open

            - `playing`: a move is due

            - `finished`: see `result`

            - `cancelled`: it never started'
          x-extensible-enum:
          - waiting
          - playing
          - finished
          - cancelled
        result:
          description: Null unless it is finished.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        event_count:
          type: integer
          description: How many events it holds.
        throw_count:
          type: integer
          description: How many throws it holds.
        record:
          description: With `include=record`.
          $ref: '#/components/schemas/Record'
      required:
      - dice_verified
      - event_count
      - matches_stored_game
      - names_match
      - result
      - status
      - throw_count
      - valid
      description: What is known of a valid record.
    Game:
      type: object
      properties:
        id:
          type: string
          description: The game's id.
        version:
          type: integer
          description: The `seq` of its last event.
        status:
          type: string
          description: 'Where it stands. Values so far:


            - `waiting`: seats are open

            - `playing`: a move is due

            - `finished`: see `result`

            - `cancelled`: it never started'
          x-extensible-enum:
          - waiting
          - playing
          - finished
          - cancelled
        visibility:
          type: string
          description: 'Who may read it. Values so far:


            - `private`: for its seated and invited players, and whoever has a code

            - `public`: listed, and open to anybody'
          x-extensible-enum:
          - private
          - public
        host_id:
          type:
          - string
          - 'null'
          description: Who created it. Null for an import.
        room:
          type:
          - string
          - 'null'
          description: Its label for lists and champions.
        preset:
          type: string
          description: 'The rules that it started from. Values so far: `naija`, `masters`, `box`, `app`.'
          x-extensible-enum:
          - naija
          - masters
          - box
          - app
        modified:
          type: boolean
          description: Whether its rules differ from the preset's.
        auto_play:
          type: boolean
          description: Whether the server plays forced moves.
        turn_seconds:
          type: integer
          description: The time for each choice; 0 for no clock.
        grace_turns:
          type: integer
          description: How many more choices wait out the clock after a missed deadline.
        practice:
          type: boolean
          description: Whether its creator chose the dice secret.
        imported:
          type: boolean
          description: Whether it came from a record.
        seats:
          type: array
          description: In color order.
          items:
            $ref: '#/components/schemas/Seat'
        turn:
          description: Null unless a move is due.
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        result:
          description: Null until it is finished.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        dice_commitment:
          type:
          - string
          - 'null'
          description: The SHA-256 of the dice secret, in hex.
        dice_secret:
          type:
          - string
          - 'null'
          description: Null until the end, except in practice.
        created_at:
          type: string
          format: date-time
          description: When it was created or imported.
        updated_at:
          type: string
          format: date-time
          description: When it last changed.
        rules:
          description: The rules in force.
          $ref: '#/components/schemas/Rules'
        pieces:
          description: Where the pieces are.
          $ref: '#/components/schemas/Pieces'
      required:
      - auto_play
      - created_at
      - dice_commitment
      - dice_secret
      - grace_turns
      - host_id
      - id
      - imported
      - modified
      - pieces
      - practice
      - preset
      - result
      - room
      - rules
      - seats
      - status
      - turn
      - turn_seconds
      - updated_at
      - version
      - visibility
      description: The same for every reader. It changes only with `version`, or a player's name.
    PlayerReview:
      type: object
      properties:
        color:
          type: string
          description: Whose figures these are.
          enum:
          - red
          - green
          - yellow
          - blue
        throws:
          type: integer
          description: How many throws it had.
        luck:
          type: number
          description: The sum of its throws' luck.
        choices:
          type: integer
          description: In how many throws a person had a choice.
        mistakes:
          type: integer
          description: How many throws cost 0.02 or more.
        cost:
          type: number
          description: The sum of its throws' cost.
      required:
      - choices
      - color
      - cost
      - luck
      - mistakes
      - throws
    Chances:
      type: object
      properties:
        red:
          type: number
          description: Red's chance.
        green:
          type: number
          description: Green's chance.
        yellow:
          type: number
          description: Yellow's chance.
        blue:
          type: number
          description: Blue's chance.
      description: Each color's chance of winning, from 0 to 1. They sum to 1, but for rounding.
    ReviewPoint:
      type: object
      properties:
        kind:
          type: string
          description: 'Which moment. Values so far:


            - `start`: before the first throw

            - `throw`: after a throw is played

            - `resignation`: after a color resigned'
          x-extensible-enum:
          - start
          - throw
          - resignation
        seq:
          type: integer
          description: The event of the start, throw or resignation.
        end_seq:
          type: integer
          description: The last event that belongs to it.
        throw:
          type:
          - integer
          - 'null'
          description: The throw's number, from 1.
        color:
          type:
          - string
          - 'null'
          description: Who threw or resigned.
          enum:
          - red
          - green
          - yellow
          - blue
          - null
        faces:
          type: array
          description: The throw, or empty.
          items:
            type: integer
        chances:
          description: After `end_seq`.
          $ref: '#/components/schemas/Chances'
        luck:
          type: number
          description: The worth of the throw's best play, less the average over all throws.
        cost:
          type: number
          description: The worth of the best play, less that of the one made. 0 for forced and house moves.
      required:
      - chances
      - color
      - cost
      - end_seq
      - faces
      - kind
      - luck
      - seq
      - throw
      description: The chances at one moment, if all play on like Baba Ludo.
    TurningPoint:
      type: object
      properties:
        kind:
          type: string
          description: 'What turned the game. Values so far:


            - `luck`: a lucky or unlucky throw

            - `mistake`: a person''s costly choice'
          x-extensible-enum:
          - luck
          - mistake
        throw:
          type: integer
          description: The throw's number, from 1.
        seq:
          type: integer
          description: The board after this event is where `played` and `better` begin.
        end_seq:
          type: integer
          description: The throw's last event.
        color:
          type: string
          description: Who threw.
          enum:
          - red
          - green
          - yellow
          - blue
        faces:
          type: array
          description: The throw.
          items:
            type: integer
        swing:
          type: number
          description: The change in that color's chance. Below 0 for a loss.
        played:
          type: array
          description: The moves that were made.
          items:
            $ref: '#/components/schemas/Move'
        better:
          type:
          - array
          - 'null'
          description: The best play, for a mistake. Otherwise null.
          items:
            $ref: '#/components/schemas/Move'
      required:
      - better
      - color
      - end_seq
      - faces
      - kind
      - played
      - seq
      - swing
      - throw
    Review:
      type: object
      properties:
        edition:
          type: string
          description: Changes when the evaluator does, and the figures with it.
        approximate:
          type: boolean
          description: True where the evaluator learned on other rules than these.
        complete:
          type: boolean
          description: False where only the last 2,000 throws are reviewed.
        players:
          type: array
          description: In color order. Empty for a game that never started.
          items:
            $ref: '#/components/schemas/PlayerReview'
        timeline:
          type: array
          description: In the order of `end_seq`.
          items:
            $ref: '#/components/schemas/ReviewPoint'
        turning_points:
          type: array
          description: Up to 5 of each kind, in the order of the game.
          items:
            $ref: '#/components/schemas/TurningPoint'
      required:
      - approximate
      - complete
      - edition
      - players
      - timeline
      - turning_points
      description: Luck and skill in one game. Every figure is a chance of winning, or a change in one.
    NewWebhook:
      type: object
      properties:
        url:
          type: string
          description: Where to POST, on a public address.
          minLength: 1
          maxLength: 2000
        types:
          type: array
          minItems: 1
          maxItems: 28
          description: What to hear of. By default everything, later types too.
          items:
            type: string
            description: 'A type. Values so far: `turn.started`, `turn.expiring`, `seat.covered`, `invitation.received`,
              `game.started`, `game.finished`, `game.cancelled`.'
      required:
      - url
      additionalProperties: false
    CreatedWebhook:
      type: object
      properties:
        id:
          type: string
          description: The webhook's id.
        url:
          type: string
          description: Where deliveries go.
        types:
          type: array
          description: What it hears of.
          items:
            type: string
        disabled:
          type: boolean
          description: True once its receiver has answered 410.
        created_at:
          type: string
          format: date-time
          description: When it was registered.
        secret:
          type: string
          description: Verifies deliveries. It is shown only here.
      required:
      - created_at
      - disabled
      - id
      - secret
      - types
      - url
    Webhook:
      type: object
      properties:
        id:
          type: string
          description: The webhook's id.
        url:
          type: string
          description: Where deliveries go.
        types:
          type: array
          description: What it hears of.
          items:
            type: string
        disabled:
          type: boolean
          description: True once its receiver has answered 410.
        created_at:
          type: string
          format: date-time
          description: When it was registered.
      required:
      - created_at
      - disabled
      - id
      - types
      - url
    WebhookPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
        items:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/Webhook'
      required:
      - items
      - next
    NoticeData:
      type: object
      properties:
        player_id:
          type:
          - string
          - 'null'
          description: Whom it concerns. Null in an application's test.
        external_id:
          type:
          - string
          - 'null'
          description: The application's id for that player.
        game_id:
          type:
          - string
          - 'null'
          description: The game. Null in a test.
        version:
          type:
          - integer
          - 'null'
          description: The game's version then. Read the game for the rest.
        color:
          type:
          - string
          - 'null'
          description: The player's color, if they have one.
          enum:
          - red
          - green
          - yellow
          - blue
          - null
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: The deadline that is running, or was missed.
      required:
      - color
      - deadline
      - external_id
      - game_id
      - player_id
      - version
    Notice:
      type: object
      properties:
        type:
          type: string
          description: 'What happened. Values so far:


            - `turn.started`: Play stopped for the player''s choice, and not through their own request

            - `turn.expiring`: A fifth of the player''s clock is left

            - `seat.covered`: The house took over the player''s seat

            - `invitation.received`: The player was invited to a game

            - `game.started`: A game of the player''s started

            - `game.finished`: A game of the player''s finished

            - `game.cancelled`: A game of the player''s was cancelled before it started

            - `webhook.test`: The webhook''s owner asked for a test'
          x-extensible-enum:
          - turn.started
          - turn.expiring
          - seat.covered
          - invitation.received
          - game.started
          - game.finished
          - game.cancelled
          - webhook.test
        timestamp:
          type: string
          format: date-time
          description: When it happened. The same on every attempt.
        data:
          description: To whom, and where.
          $ref: '#/components/schemas/NoticeData'
      required:
      - data
      - timestamp
      - type
      description: What a receiver is sent.
    Delivery:
      type: object
      properties:
        id:
          type: string
          description: The `webhook-id` header of every attempt.
        type:
          type: string
          description: 'What it tells of. Values so far: `turn.started`, `turn.expiring`, `seat.covered`,
            `invitation.received`, `game.started`, `game.finished`, `game.cancelled`, `webhook.test`.'
          x-extensible-enum:
          - turn.started
          - turn.expiring
          - seat.covered
          - invitation.received
          - game.started
          - game.finished
          - game.cancelled
          - webhook.test
        status:
          type: string
          description: 'How it has gone. Values so far:


            - `pending`: it is still to be sent, or sent again

            - `delivered`: the receiver answered 2xx

            - `failed`: no further attempt will be made'
          x-extensible-enum:
          - pending
          - delivered
          - failed
        attempts:
          type: integer
          description: How many have begun.
        created_at:
          type: string
          format: date-time
          description: When it was queued.
        next_attempt_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null once it is settled.
        last_status:
          type:
          - integer
          - 'null'
          description: The receiver's last HTTP status, if any.
        last_error:
          type:
          - string
          - 'null'
          description: Why the last attempt failed.
        body:
          description: What is sent.
          $ref: '#/components/schemas/Notice'
      required:
      - attempts
      - body
      - created_at
      - id
      - last_error
      - last_status
      - next_attempt_at
      - status
      - type
    DeliveryPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last.
        items:
          type: array
          description: Newest first.
          items:
            $ref: '#/components/schemas/Delivery'
      required:
      - items
      - next
    Health:
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
      required:
      - status
  responses:
    malformed_request:
      description: '`malformed_request`: The request cannot be read.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            malformed_request:
              $ref: '#/components/examples/malformed_request'
    unauthenticated:
      description: '`unauthenticated`: A valid token is needed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unauthenticated:
              $ref: '#/components/examples/unauthenticated'
    forbidden:
      description: '`forbidden`: Not allowed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
    not_found:
      description: '`not_found`: Not found.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_found:
              $ref: '#/components/examples/not_found'
    too_large:
      description: '`too_large`: The request is too large.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            too_large:
              $ref: '#/components/examples/too_large'
    unsupported_media_type:
      description: '`unsupported_media_type`: Unsupported media type.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unsupported_media_type:
              $ref: '#/components/examples/unsupported_media_type'
    invalid_request:
      description: '`invalid_request`: The request is not valid.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid_request:
              $ref: '#/components/examples/invalid_request'
    rate_limited:
      description: '`rate_limited`: Too many requests.'
      headers:
        Retry-After:
          $ref: '#/components/headers/Retry-After'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            rate_limited:
              $ref: '#/components/examples/rate_limited'
    unavailable:
      description: '`unavailable`: The service is unavailable.'
      headers:
        Retry-After:
          $ref: '#/components/headers/Retry-After'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unavailable:
              $ref: '#/components/examples/unavailable'
  parameters:
    Ludo-Player:
      name: Ludo-Player
      description: 'With an application key: the id of the player to act for.'
      schema:
        type: string
      in: header
    Idempotency-Key:
      name: Idempotency-Key
      description: Any text that is new for each change, such as a UUID. Send the same one to retry.
      schema:
        type: string
        minLength: 1
        maxLength: 255
      in: header
    If-None-Match:
      name: If-None-Match
      description: The `ETag` of the answer that you hold.
      schema:
        type: string
      in: header
    Last-Event-ID:
      name: Last-Event-ID
      description: The `seq` of the last event that you received.
      schema:
        type: string
      in: header
    webhook-id:
      name: webhook-id
      description: The same on every attempt. Use it to drop repeats.
      schema:
        type: string
      in: header
    webhook-timestamp:
      name: webhook-timestamp
      description: When this attempt was made, in seconds since 1970.
      schema:
        type: string
      in: header
    webhook-signature:
      name: webhook-signature
      description: '`v1,` and an HMAC-SHA256, as in Standard Webhooks.'
      schema:
        type: string
      in: header
  headers:
    ETag:
      description: Send it as `If-None-Match` to get 304 while nothing changes.
      schema:
        type: string
    Idempotent-Replayed:
      description: '`true` if this repeats the first answer to the key.'
      schema:
        type: string
    Location:
      description: The path of what was made.
      schema:
        type: string
    Retry-After:
      description: How many seconds to wait.
      schema:
        type: integer
    X-Request-Id:
      description: Names this request in the server's logs. Every reply has one.
      schema:
        type: string
  examples:
    malformed_request:
      value:
        type: /docs#malformed_request
        title: The request cannot be read
        status: 400
        detail: The key 'seats' is given twice.
        code: malformed_request
    unauthenticated:
      value:
        type: /docs#unauthenticated
        title: A valid token is needed
        status: 401
        detail: 'Send your token as `Authorization: Bearer TOKEN`.'
        code: unauthenticated
    forbidden:
      value:
        type: /docs#forbidden
        title: Not allowed
        status: 403
        detail: Ludo-Player must be the id of a player that this application registered.
        code: forbidden
    not_seated:
      value:
        type: /docs#not_seated
        title: You have no seat in this game
        status: 403
        detail: You have no seat in this game, so you can only watch it.
        code: not_seated
    not_host:
      value:
        type: /docs#not_host
        title: Only the host may do this
        status: 403
        detail: Only the host can start the game. Ask them to.
        code: not_host
    not_found:
      value:
        type: /docs#not_found
        title: Not found
        status: 404
        detail: There is no such game, or it is private.
        code: not_found
    stale_version:
      value:
        type: /docs#stale_version
        title: The game has moved on
        status: 409
        detail: The game is at version 15, not 12. Read it again.
        code: stale_version
        version: 15
    not_your_turn:
      value:
        type: /docs#not_your_turn
        title: It is not your turn
        status: 409
        detail: It is yellow's move, and you play red.
        code: not_your_turn
        version: 15
    game_not_playing:
      value:
        type: /docs#game_not_playing
        title: The game is not being played
        status: 409
        detail: This game is finished. Start another.
        code: game_not_playing
        version: 410
    game_not_waiting:
      value:
        type: /docs#game_not_waiting
        title: The game is not waiting for players
        status: 409
        detail: This game has already started.
        code: game_not_waiting
        version: 12
    game_not_finished:
      value:
        type: /docs#game_not_finished
        title: The game has not finished
        status: 409
        detail: This game is playing.
        code: game_not_finished
        version: 12
    already_seated:
      value:
        type: /docs#already_seated
        title: Already seated
        status: 409
        detail: You already play red in this game.
        code: already_seated
    color_taken:
      value:
        type: /docs#color_taken
        title: That color is taken
        status: 409
        detail: Somebody else plays red. Choose yellow.
        code: color_taken
    not_enough_players:
      value:
        type: /docs#not_enough_players
        title: Not enough players
        status: 409
        detail: A game needs two players.
        code: not_enough_players
    limit_reached:
      value:
        type: /docs#limit_reached
        title: A limit is reached
        status: 409
        detail: You are in 500 unfinished games. Finish, leave or resign one.
        code: limit_reached
    too_large:
      value:
        type: /docs#too_large
        title: The request is too large
        status: 413
        detail: The body may be at most 64 KiB.
        code: too_large
    unsupported_media_type:
      value:
        type: /docs#unsupported_media_type
        title: Unsupported media type
        status: 415
        detail: Send JSON as application/json, not as 'text/xml'.
        code: unsupported_media_type
    invalid_request:
      value:
        type: /docs#invalid_request
        title: The request is not valid
        status: 422
        detail: seats must be a whole number from 2 to 4.
        code: invalid_request
        errors:
        - pointer: /seats
          detail: seats must be a whole number from 2 to 4.
    illegal_move:
      value:
        type: /docs#illegal_move
        title: The rules forbid that move
        status: 422
        detail: Piece 2 is in base and needs a 6 to come out.
        code: illegal_move
        version: 12
        reason: cannot_enter
        legal_moves:
        - die: 4
          piece: 1
          from: 3
          lands_on: 7
          to: 7
          captures: []
    invalid_record:
      value:
        type: /docs#invalid_record
        title: The record is not valid
        status: 422
        detail: 'Line 7: Piece 2 is in base and needs a 6 to come out.'
        code: invalid_record
        line: 7
    idempotency_key_reused:
      value:
        type: /docs#idempotency_key_reused
        title: That key was used for another request
        status: 422
        detail: You sent this Idempotency-Key with a different request.
        code: idempotency_key_reused
    rate_limited:
      value:
        type: /docs#rate_limited
        title: Too many requests
        status: 429
        detail: Wait 12 s. To follow a game with few requests, use ?wait=.
        code: rate_limited
    unavailable:
      value:
        type: /docs#unavailable
        title: The service is unavailable
        status: 503
        detail: The database cannot be used just now. Try again shortly.
        code: unavailable
  securitySchemes:
    playerToken:
      type: http
      scheme: bearer
      description: A player's token, from registering, recovering or `create_token`.
    applicationKey:
      type: http
      scheme: bearer
      description: An application's key. Add `Ludo-Player` to act for one of its players.
